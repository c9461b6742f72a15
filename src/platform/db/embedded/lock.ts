import { closeSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { OperatorError } from '../../../kernel/operator-error.ts';

/** Two processes on one PGlite directory lose commits. The system frees this lock however its holder dies. */
export async function lockDirectory(directory: string): Promise<() => void> {
  const { tryLock } = await loadLocking();
  // Windows locks only a file that is open to read or to write, and 'a' grants neither.
  const descriptor = openSync(join(directory, 'lock'), 'a+', 0o600);
  if (!tryLock(descriptor)) {
    closeSync(descriptor);
    throw new OperatorError(`Another Ravenbox is using the embedded database in ${directory}. Stop it first.`);
  }
  return () => closeSync(descriptor);
}

export function loadLocking(): Promise<typeof import('fs-native-extensions')> {
  return import('fs-native-extensions').catch(() => {
    throw new OperatorError(
      'The embedded database cannot run here: its file lock, fs-native-extensions, has no build for this system. ' +
        'On Alpine, use a Debian image such as node:24-slim. On any system, you can set DATABASE_URL to use Postgres.',
    );
  });
}
