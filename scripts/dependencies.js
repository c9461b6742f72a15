import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const read = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {});

/** The packages in the lock file, but for optional ones: each is for one platform, so most are never installed. */
export function lockedPackages() {
  return Object.entries(read('package-lock.json').packages)
    .filter(([folder, { optional }]) => folder !== '' && !optional)
    .map(([folder, { version, dev, devOptional }]) => ({ folder, version, isForDevelopment: dev || devOptional }));
}

/** Installs everything if any of these is absent, or at another version. */
export function installUnlessPresent(packages) {
  if (packages.every(({ folder, version }) => read(`${folder}/package.json`).version === version)) return;
  console.error('Installing dependencies…');
  // The npm that runs this hands down its own flags, such as `--dry-run`. Standard output is left to its result.
  execSync('npm ci --include=dev --ignore-scripts --no-audit --no-dry-run', { stdio: ['ignore', 2, 2] });
}
