import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** What in a directory, or the directory itself, grants anything to its group or to everyone. */
export function openToOthers(directory) {
  const paths = ['.', ...readdirSync(directory, { recursive: true })];
  return paths.filter((path) => statSync(join(directory, path), { throwIfNoEntry: false })?.mode & 0o077);
}
