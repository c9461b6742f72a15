// Installs and builds only what is missing or stale. A current build needs no development dependency.
import { spawnSync } from 'node:child_process';
import { installUnlessPresent, lockedPackages } from './dependencies.js';
import { isBuildCurrent } from './stamp.js';

if (isBuildCurrent()) {
  installUnlessPresent(lockedPackages().filter(({ isForDevelopment }) => !isForDevelopment));
} else {
  installUnlessPresent(lockedPackages());
  console.error('Building…');
  // Checking types would take twice the memory, which a small host lacks. `npm run check` does it.
  const { status } = spawnSync(process.execPath, ['scripts/build.js', '--noCheck'], { stdio: ['ignore', 2, 2] });
  process.exitCode = status ?? 1;
}
