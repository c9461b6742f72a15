// Records what a build was made from and what it made. It goes by contents, as git and uploads change files' times.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { lockedPackages } from './dependencies.js';

const STAMP = join('dist', '.stamp');

/** Hidden files are left out: the stamp, and those that editors and file managers leave. */
function filesIn(folder) {
  return readdirSync(folder)
    .filter((name) => !name.startsWith('.'))
    .sort()
    .map((name) => `${folder}/${name}`)
    .flatMap((path) => (statSync(path).isDirectory() ? filesIn(path) : path));
}

const hashOf = (content) => createHash('sha256').update(content).digest('hex');
const hashOfFiles = (paths) => hashOf(paths.map((path) => `${path} ${hashOf(readFileSync(path))}`).join('\n'));
const stampOf = (sources) => `${sources} ${hashOfFiles(filesIn('dist'))}\n`;

export function hashOfSources() {
  // Only the versions, because npm rewrites the rest of the lock file in its own way when it prunes.
  const versions = lockedPackages().map(({ folder, version }) => `${folder} ${version}`);
  return hashOf([hashOfFiles(['tsconfig.json', ...filesIn('scripts'), ...filesIn('src')]), ...versions].join('\n'));
}

export function stampBuild(sources) {
  writeFileSync(STAMP, stampOf(sources));
}

export function isBuildCurrent() {
  return existsSync(STAMP) && readFileSync(STAMP, 'utf8') === stampOf(hashOfSources());
}
