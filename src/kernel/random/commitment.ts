import { hash } from 'node:crypto';

/** Returns that many unpredictable bytes. Passed in, so that tests can repeat a game. */
export type Entropy = (bytes: number) => Buffer;

export function newSecret(entropy: Entropy): string {
  return entropy(32).toString('hex');
}

/** Hashes the secret as the text that is revealed, so that `printf %s SECRET | sha256sum` checks it. */
export function commitmentOf(secret: string): string {
  return hash('sha256', secret);
}
