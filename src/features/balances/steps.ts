import { sql, TransactionRollbackError } from 'drizzle-orm';
import type { Purse } from '../../engine/game/bulk.ts';
import { correctAll, enrolAll, listedUsers, lockAccounts, pursesOf } from '../../engine/game/bulk.ts';
import type { Game } from '../../engine/game/game.ts';
import type { Server } from '../../engine/game/player.ts';
import { operations } from '../../engine/ledger/tables.ts';
import type { Progress, TaskId } from '../../engine/outbox/task.ts';
import type { Entropy } from '../../kernel/random/commitment.ts';
import type { Db } from '../../platform/db/database.ts';
import { type BalanceChange, importOperation, importUndoOperation, isUnderWay, withinLimits } from './rules.ts';
import { findImport, type ImportId, isImport, lockImport, rowsFrom } from './store.ts';
import { type BalanceImport, balanceImports, importedBalances } from './tables.ts';

/** Well within a task's claim, and short enough for a stop to wait for. */
const ATTEMPT_MS = 2_000;
/** Members in a step wait for it, and on the embedded database everyone does. */
const MEMBERS_AT_ONCE = 250;
/** A newcomer has one for each thing in the starting kit. */
const ENTRIES_AT_ONCE = 1_000;
const DELETED_AT_ONCE = 5_000;

/** The balance that a row calls for, which may be out of range. */
type Wanted = (purse: Purse, amount: number) => number;

/** Performs `balancesTask`. */
export async function advanceImport(game: Game, { guildId, key: id }: TaskId): Promise<Progress> {
  for (const endsAtMs = performance.now() + ATTEMPT_MS; performance.now() < endsAtMs; ) {
    const found = await findImport(game.db, { guildId, id });
    if (!found) return 'done';
    if (isUnderWay(found)) await takeStep(game, found);
    else if (isSpent(found, game.clock())) await game.turns.take(guildId, () => deleteSome(game, found));
    else return found.expiresAt;
  }
  return game.clock();
}

/**
 * Moves the next members' balances and the count of rows done in one transaction, so that each row is taken once,
 * whichever process takes it and whenever one dies. A step that loses a race does nothing.
 */
export async function takeStep(game: Game, which: ImportId): Promise<void> {
  const server = await game.server(which.guildId);
  const size = Math.min(MEMBERS_AT_ONCE, Math.ceil(ENTRIES_AT_ONCE / (server.catalog.current.start.ids.length + 1)));
  const step = async (tx: Db): Promise<void> => {
    const found = await lockImport(tx, which);
    if (!found || !isUnderWay(found)) return;
    const short = found.short + (await moveBalances(tx, game, server, found, size));
    const done = Math.min(found.done + size, found.members);
    const ended = found.stage === 'applying' ? 'applied' : 'undone';
    await tx
      .update(balanceImports)
      .set({ done, short, stage: done < found.members ? found.stage : ended })
      .where(isImport(which));
  };
  try {
    await game.turns.take(which.guildId, () => game.db.transaction(step));
  } catch (error) {
    if (!(error instanceof TransactionRollbackError)) throw error;
  }
}

/** Returns how many could not move in full. */
async function moveBalances(
  tx: Db,
  { entropy }: Game,
  server: Server,
  found: BalanceImport,
  size: number,
): Promise<number> {
  const { guildId, id, currency, stage, done } = found;
  const rows = () =>
    tx
      .select()
      .from(importedBalances)
      .where(rowsFrom(found, done, size));
  const userIds = (await rows()).map(({ userId }) => userId);
  const isUndo = stage === 'undoing';
  const wanted = isUndo ? await undoing(tx, found, userIds) : await applying(tx, server, found, userIds, entropy);
  await lockAccounts(tx, guildId, userIds);
  // After the accounts, as in an erasure, which may have taken a row since it was first read.
  const amounts = new Map((await rows().for('share')).map(({ userId, amount }) => [userId, amount]));
  if (amounts.size < userIds.length) throw new TransactionRollbackError();

  let short = 0;
  const corrections = (await pursesOf(tx, guildId, userIds, currency)).flatMap((purse) => {
    const inFull = wanted(purse, amounts.get(purse.userId) as number);
    const [before, after] = [purse.balance, withinLimits(inFull)];
    if (after !== inFull) short++;
    return after === before ? [] : { purse, balance: after, outcome: { currency, before, after } };
  });
  const kind = isUndo ? importUndoOperation : importOperation;
  if (!(await correctAll(tx, server, { kind, intent: id, currency }, corrections)))
    throw new TransactionRollbackError();
  return short;
}

/** A newcomer is enrolled, and the amount then takes the place of the kit's money, so an undo leaves them the kit. */
async function applying(
  tx: Db,
  server: Server,
  { guildId, currency, adds }: BalanceImport,
  userIds: readonly string[],
  entropy: Entropy,
): Promise<Wanted> {
  const newcomers = new Set(userIds);
  for (const { userId } of await pursesOf(tx, guildId, userIds, currency)) newcomers.delete(userId);
  if (!(await enrolAll(tx, server, [...newcomers], entropy))) throw new TransactionRollbackError();
  return ({ userId, balance }, amount) => (adds && !newcomers.has(userId) ? balance + amount : amount);
}

/** Reverses what the ledger says that the import did, which leaves what members have earned and spent since. */
async function undoing(tx: Db, { guildId, id }: BalanceImport, userIds: readonly string[]): Promise<Wanted> {
  const imported = await tx
    .select({ userId: sql<string>`listed.id`, change: sql<BalanceChange>`outcome` })
    .from(sql`${listedUsers(userIds)}, lateral (
      select outcome from ${operations}
      where guild_id = ${guildId} and user_id = listed.id and key = ${`${importOperation.name}:${id}`} offset 0) as imported`);
  const gains = new Map(imported.map(({ userId, change }) => [userId, change.after - change.before]));
  return ({ userId, balance }) => balance - (gains.get(userId) ?? 0);
}

function isSpent(found: BalanceImport, now: Date): boolean {
  return found.stage === 'discarded' || (!isUnderWay(found) && found.expiresAt <= now);
}

async function deleteSome({ db, clock }: Game, which: ImportId): Promise<void> {
  await db.transaction(async (tx) => {
    const found = await lockImport(tx, which);
    if (!found || !isSpent(found, clock())) return;
    const first = found.stage === 'discarded' ? found.done : 0;
    const done = first + DELETED_AT_ONCE;
    await tx.delete(importedBalances).where(rowsFrom(which, first, DELETED_AT_ONCE));
    if (done < found.members) await tx.update(balanceImports).set({ stage: 'discarded', done }).where(isImport(which));
    else await tx.delete(balanceImports).where(isImport(which));
  });
}
