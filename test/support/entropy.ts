import { createHash } from 'node:crypto';

/** Repeatable stand-in for `randomBytes`. */
export function seededEntropy(seed) {
  let calls = 0;
  return (bytes) => createHash('shake256', { outputLength: bytes }).update(`${seed}:${calls++}`).digest();
}
