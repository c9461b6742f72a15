import type { Json } from '../../kernel/json.ts';

export interface AccountId {
  readonly guildId: string;
  readonly userId: string;
}

export function accountKey({ guildId, userId }: AccountId): string {
  return `${guildId}:${userId}`;
}

/** One committed action of one account. */
export interface Operation<Outcome = Json> {
  /** Counts from 1 within the account. */
  readonly number: number;
  readonly kind: string;
  readonly catalogVersion: number;
  readonly outcome: Outcome;
  readonly at: Date;
}

/**
 * What a kind of operation leaves to chance, which decides how a player's pause and caps apply to it.
 *
 * - `wager`: a pause stops it, its cost is spending and its gain is winnings.
 * - `payout`: ends a wager already made. Nothing stops it, and its gain is winnings.
 * - `purchase`: when it pays for boxes, a pause stops it and that is spending.
 * - `top-up`: a purchase that a pause stops whatever it buys.
 * - `none`: the player pays for no chance, as in a gift, a sale or an admin's correction.
 */
export type Stake = 'wager' | 'payout' | 'purchase' | 'top-up' | 'none';

/** Ties a stored `kind` to the type of its outcome. Outcomes are kept for good: add keys, never change them. */
export interface OperationKind<Outcome extends Json> {
  readonly name: string;
  readonly stake: Stake;
  matches(operation: Operation): operation is Operation<Outcome>;
}

export function defineOperation<Outcome extends Json>(name: string, stake: Stake): OperationKind<Outcome> {
  return { name, stake, matches: (operation): operation is Operation<Outcome> => operation.kind === name };
}

/** An undo's key is this kind and the number of what it undid, so any feature can tell what has been undone. */
export const UNDO_KIND = 'undo';
