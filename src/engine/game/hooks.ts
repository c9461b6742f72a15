import type { Json, JsonObject } from '../../kernel/json.ts';
import type { Db } from '../../platform/db/database.ts';
import type { Reader } from '../ledger/history.ts';
import type { AccountId, Operation, OperationKind } from '../ledger/operation.ts';
import type { PersonalTable } from './personal-data.ts';
import type { Player } from './player.ts';
import type { Reaction } from './reactions.ts';

/** Where a feature takes part in what other features do. Its `api.ts` exports them as `hooks`. */
export interface Hooks {
  readonly reactions?: readonly Reaction[];
  /** Is shown every player who is read, so that a feature can learn of their state with no query of its own. */
  notice?(player: Player): void;
  readonly undoable?: readonly Undoable[];
  /** Keys to add to a player's exported data. Nothing is exported unless it is listed. */
  exportData?(player: Player, reader: Reader): JsonObject | Promise<JsonObject>;
  readonly personalTables?: readonly PersonalTable[];
  /** All stored state is erased unless it is returned here. Keep only what stops an erasure from being a way to cheat. */
  keptState?(player: Player): JsonObject;
}

export interface Undoable {
  readonly kind: string;
  allows(operation: Operation): boolean;
  /** Runs in the undo's transaction, for what else the operation left behind. */
  forget?(tx: Db, account: AccountId, operation: Operation): Promise<void>;
}

/**
 * Lets `/admin undo` reverse a kind of operation. Say so only where moving this one account's holdings back is the
 * whole of it: not when another account took part, or when something lasting, such as a role, was given.
 */
export function undoable<Outcome extends Json>(
  kind: OperationKind<Outcome>,
  when: (outcome: Outcome) => boolean = () => true,
): Undoable {
  return { kind: kind.name, allows: (operation) => kind.matches(operation) && when(operation.outcome) };
}
