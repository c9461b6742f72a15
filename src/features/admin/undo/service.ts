import { and, eq, inArray, sql } from 'drizzle-orm';
import type { Decision, Done } from '../../../engine/game/action.ts';
import type { Game } from '../../../engine/game/game.ts';
import type { Actor, Player } from '../../../engine/game/player.ts';
import { findOperation, movementsIn } from '../../../engine/ledger/history.ts';
import type { AccountId, Operation } from '../../../engine/ledger/operation.ts';
import { operations } from '../../../engine/ledger/tables.ts';
import type { Db } from '../../../platform/db/database.ts';
import { actOn, playerFor } from '../players.ts';
import { isRecorded } from '../record.ts';
import { type Reference, readReference } from './reference.ts';
import { alreadyUndone, notUndoable, type Reversal, reverse, undoOperation, unknownOperation } from './rules.ts';

export interface UndoPreview {
  readonly player: Player;
  readonly operation: Operation;
  readonly reversal: Reversal;
}

/** Each feature says in its hooks which of its operations can be undone. */
export function isUndoable({ hooks }: Game, operation: Operation): boolean {
  return hooks.some(({ undoable = [] }) => undoable.some(({ allows }) => allows(operation)));
}

async function requireOperation(db: Db, account: AccountId, number: number): Promise<Operation> {
  const operation = await findOperation(db, account, number);
  if (!operation) throw unknownOperation();
  return operation;
}

async function reversalOf(game: Game, player: Player, operation: Operation): Promise<Decision<Reversal>> {
  if (!isUndoable(game, operation)) throw notUndoable({ player, operation });
  const forget = game.hooks
    .flatMap(({ undoable = [] }) => undoable)
    .find(({ kind }) => kind === operation.kind)?.forget;
  const decision = reverse(player, operation, await movementsIn(game.db, player, operation.number));
  return { ...decision, writes: forget && [(tx) => forget(tx, player, operation)] };
}

/** What `undo` would do, or its refusal. */
export async function previewUndo(game: Game, admin: Actor, { userId, number }: Reference): Promise<UndoPreview> {
  const player = await playerFor(game, admin, userId);
  const operation = await requireOperation(game.db, player, number);
  return { player, operation, reversal: (await reversalOf(game, player, operation)).outcome };
}

/** The new operation is keyed on the one that it undoes, which is what lets it happen only once. */
export async function undo(
  game: Game,
  admin: Actor,
  named: Reference | { readonly typed: string },
): Promise<Done<Reversal>> {
  const reference = 'typed' in named ? readReference(admin.guildId, named.typed) : named;
  if (!reference) throw unknownOperation();
  const { userId, number } = reference;
  const original = await requireOperation(game.db, { guildId: admin.guildId, userId }, number);
  const done = await actOn(
    game,
    admin,
    userId,
    {
      kind: undoOperation,
      intent: String(number),
      decide: (player) => reversalOf(game, player, original),
    },
    ({ undone }, operation) => ({ kind: 'undo', user: userId, operation, undone }),
  );
  if (done.repeated && !(await isRecorded(game.db, admin))) throw alreadyUndone({ userId, undone: number });
  return done;
}

export async function undoneAmong(db: Db, account: AccountId, numbers: readonly number[]): Promise<Set<number>> {
  const keys = numbers.map((number) => `${undoOperation.name}:${number}`);
  const rows = await db
    .select({ undone: sql<number>`(${operations.outcome} ->> 'undone')::integer` })
    .from(operations)
    .where(
      and(
        eq(operations.guildId, account.guildId),
        eq(operations.userId, account.userId),
        inArray(operations.key, keys),
      ),
    );
  return new Set(rows.map(({ undone }) => undone));
}
