import { chmodSync, readdirSync, type Stats, statSync } from 'node:fs';
import { join } from 'node:path';

const OURS = ['lock', 'pglite', 'playground'];

export function forOwnerOnly(mode: number): number {
  return mode & ~0o077;
}

/** The data holds players' secrets. A directory that has other things in it too, such as a home, keeps its own mode. */
export function makePrivate(directory: string): void {
  const names = readdirSync(directory);
  for (const name of names) if (OURS.includes(name)) restrictAll(join(directory, name));
  if (names.every((name) => OURS.includes(name))) restrict(directory);
}

function restrictAll(path: string): void {
  if (restrict(path)?.isDirectory()) for (const name of readdirSync(path)) restrictAll(join(path, name));
}

function restrict(path: string): Stats | undefined {
  // A playground may be running, and deleting files of its own.
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats && stats.mode !== forOwnerOnly(stats.mode)) chmodSync(path, forOwnerOnly(stats.mode) & 0o7777);
  return stats;
}
