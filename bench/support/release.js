import { execFileSync, execSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const FIRST_RELEASE = 'c468a92';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** The folder of an earlier commit, built with the dependencies that it had. It is kept for the next run. */
export function builtRelease(commit = FIRST_RELEASE) {
  const folder = join(ROOT, 'node_modules', '.cache', `ravenbox-${commit}`);
  if (!existsSync(join(folder, 'dist', 'main.js'))) {
    mkdirSync(folder, { recursive: true });
    const input = execFileSync('git', ['archive', commit], { cwd: ROOT, maxBuffer: 1e9 });
    execFileSync('tar', ['-x'], { cwd: folder, input });
    execSync('npm ci --ignore-scripts --no-audit && npm run build', { cwd: folder, stdio: 'ignore' });
  }
  return folder;
}
