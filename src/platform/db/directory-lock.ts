import { closeSync, mkdirSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { tryLock } from 'fs-native-extensions';
import { OperatorError } from '../../kernel/operator-error.ts';

/** Two processes on one PGlite directory lose commits. The system frees this lock however its holder dies. */
export function lockDirectory(directory: string): () => void {
  mkdirSync(directory, { recursive: true });
  const descriptor = openSync(join(directory, 'lock'), 'a');
  if (!tryLock(descriptor)) {
    closeSync(descriptor);
    throw new OperatorError(`Another Ravenbox is using the embedded database in ${directory}. Stop it first.`);
  }
  return () => closeSync(descriptor);
}
