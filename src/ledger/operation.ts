import type { Json } from '../core/json.ts';

export interface AccountId {
  readonly guildId: string;
  readonly userId: string;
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

/** Ties a stored `kind` to the type of its outcome. Outcomes are kept for good: add keys, never change them. */
export interface OperationKind<Outcome extends Json> {
  readonly name: string;
  matches(operation: Operation): operation is Operation<Outcome>;
}

export function defineOperation<Outcome extends Json>(name: string): OperationKind<Outcome> {
  return { name, matches: (operation): operation is Operation<Outcome> => operation.kind === name };
}
