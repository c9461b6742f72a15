import { createHash } from 'node:crypto';
import type { AccountId } from '../../../engine/ledger/operation.ts';

export interface Reference {
  readonly userId: string;
  readonly number: number;
}

/**
 * `user-number-check`. One person can have an operation 7 in two servers, so the check covers the server: a
 * reference from elsewhere, or with a slip in it, then names nothing.
 */
export function referenceOf({ guildId, userId }: AccountId, number: number): string {
  const check = createHash('sha256').update(`${guildId}:${userId}:${number}`).digest('hex').slice(0, 6);
  return `${userId}-${number}-${check}`;
}

export function readReference(guildId: string, typed: string): Reference | undefined {
  const [whole, userId, digits] = /(\d{17,20})-(\d{1,9})-[0-9a-f]{6}/.exec(typed.toLowerCase()) ?? [];
  const number = Number(digits);
  return userId && whole === referenceOf({ guildId, userId }, number) ? { userId, number } : undefined;
}
