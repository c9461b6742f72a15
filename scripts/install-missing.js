// Lets `npm start`, `npm test` and `npm pack` work in a fresh clone, and after a pull that changed the dependencies.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const read = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {});

// Optional packages are for one platform each, so most are never installed.
const isMissing = ([folder, { version, optional }]) =>
  folder !== '' && !optional && read(`${folder}/package.json`).version !== version;

if (Object.entries(read('package-lock.json').packages).some(isMissing)) {
  console.error('Installing dependencies…');
  // The npm that runs this hands down its own flags, such as `--dry-run`. Standard output is left to its result.
  execSync('npm ci --include=dev --ignore-scripts --no-audit --no-dry-run', { stdio: ['ignore', 2, 2] });
}
