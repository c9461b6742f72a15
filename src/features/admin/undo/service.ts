import { and, desc, eq, inArray, like, sql } from 'drizzle-orm';
import type { Decision, Done } from '../../../engine/game/action.ts';
import type { Game } from '../../../engine/game/game.ts';
import type { Actor, Player } from '../../../engine/game/player.ts';
import { findOperation, movementsIn } from '../../../engine/ledger/history.ts';
import type { AccountId, Operation } from '../../../engine/ledger/operation.ts';
import { operations } from '../../../engine/ledger/tables.ts';
import type { Db } from '../../../platform/db/database.ts';
import { isRecorded } from '../record.ts';
import { actOn } from '../service.ts';
import type { Reference } from './reference.ts';
import { alreadyUndone, notUndoable, type Reversal, reverse, undoOperation, unknownOperation } from './rules.ts';

export type UndoPolicy = (operation: Operation) => boolean;

export async function requireOperation(db: Db, account: AccountId, number: number): Promise<Operation> {
  const operation = await findOperation(db, account, number);
  if (!operation) throw unknownOperation();
  return operation;
}

export async function reversalOf(
  db: Db,
  player: Player,
  operation: Operation,
  isUndoable: UndoPolicy,
): Promise<Decision<Reversal>> {
  if (!isUndoable(operation)) throw notUndoable({ player, operation });
  return reverse(player, operation, await movementsIn(db, player, operation.number));
}

/** The new operation is keyed on the one that it undoes, which is what lets it happen only once. */
export async function undo(
  game: Game,
  admin: Actor,
  { userId, number }: Reference,
  isUndoable: UndoPolicy,
): Promise<Done<Reversal>> {
  const original = await requireOperation(game.db, { guildId: admin.guildId, userId }, number);
  const done = await actOn(
    game,
    admin,
    userId,
    {
      kind: undoOperation,
      intent: String(number),
      decide: (player) => reversalOf(game.db, player, original, isUndoable),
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

/** The server's newest operations of these kinds, among players whose ids begin with `digits`. */
export async function latestOperations(
  db: Db,
  guildId: string,
  { digits, kinds, most }: { digits: string; kinds: readonly string[]; most: number },
): Promise<(Operation & AccountId)[]> {
  return db
    .select()
    .from(operations)
    .where(
      and(eq(operations.guildId, guildId), like(operations.userId, `${digits}%`), inArray(operations.kind, [...kinds])),
    )
    .orderBy(desc(operations.at), desc(operations.number))
    .limit(most);
}
