import { and, desc, eq, gte, lt, type SQL, sql } from 'drizzle-orm';
import type { Game } from '../../engine/game/game.ts';
import { defineTask } from '../../engine/outbox/task.ts';
import { holdServer } from '../../engine/servers/purge.ts';
import type { Db } from '../../platform/db/database.ts';
import type { Balance } from './file/read.ts';
import { importGone } from './rules.ts';
import { type BalanceImport, balanceImports, importedBalances } from './tables.ts';

export type ImportId = Pick<BalanceImport, 'guildId' | 'id'>;

/** Takes an import through whatever its stage calls for, and at last deletes it. Its key is the import's id. */
export const balancesTask = defineTask('balances');

const MOST_PREVIEWS = 5;

export function isImport({ guildId, id }: ImportId): SQL | undefined {
  return and(eq(balanceImports.guildId, guildId), eq(balanceImports.id, id));
}

/** A range of positions bounds a query whatever its plan. */
export function rowsFrom({ guildId, id }: ImportId, first: number, count: number): SQL | undefined {
  const { position } = importedBalances;
  return and(
    eq(importedBalances.guildId, guildId),
    eq(importedBalances.importId, id),
    gte(position, first),
    lt(position, first + count),
  );
}

export async function findImport(db: Db, which: ImportId): Promise<BalanceImport | undefined> {
  return (await db.select().from(balanceImports).where(isImport(which)))[0];
}

/** It comes first in a transaction, and makes processes take turns at an import. */
export async function lockImport(tx: Db, which: ImportId): Promise<BalanceImport | undefined> {
  if (!(await holdServer(tx, which.guildId))) return undefined;
  return (await tx.select().from(balanceImports).where(isImport(which)).for('update'))[0];
}

/** All of a server's, newest first. */
export async function lockImports(tx: Db, guildId: string): Promise<BalanceImport[]> {
  if (!(await holdServer(tx, guildId))) throw importGone();
  return tx
    .select()
    .from(balanceImports)
    .where(eq(balanceImports.guildId, guildId))
    .orderBy(desc(balanceImports.id))
    .for('update');
}

/** Starts a stage, with the task that sees it through. */
export async function enterStage(
  game: Game,
  tx: Db,
  entered: BalanceImport,
  requestId?: string,
): Promise<BalanceImport> {
  const { guildId, id, stage, expiresAt } = entered;
  const fresh = { stage, expiresAt, done: 0, short: 0 };
  await tx.update(balanceImports).set(fresh).where(isImport(entered));
  await game.outbox.add(tx, balancesTask({ guildId, key: id, payload: {}, dueAt: game.clock() }), requestId);
  return { ...entered, ...fresh };
}

/** Keeps a preview, as yet without its rows, and discards the server's oldest. */
export async function savePreview(game: Game, preview: BalanceImport): Promise<void> {
  const { guildId, id, expiresAt } = preview;
  await game.db.transaction(async (tx) => {
    const others = (await lockImports(tx, guildId)).filter(({ stage }) => stage === 'previewed');
    await tx.insert(balanceImports).values(preview).onConflictDoNothing();
    await game.outbox.add(tx, balancesTask({ guildId, key: id, payload: {}, dueAt: expiresAt }));
    for (const old of others.slice(MOST_PREVIEWS - 1)) await enterStage(game, tx, { ...old, stage: 'discarded' });
  });
}

export async function saveRows(db: Db, which: ImportId, first: number, rows: readonly Balance[]): Promise<void> {
  await db.transaction(async (tx) => {
    const found = await lockImport(tx, which);
    if (!found || found.stage === 'discarded') throw importGone();
    await tx.execute(sql`
      insert into ${importedBalances} (guild_id, import_id, position, user_id, amount)
      select ${which.guildId}, ${which.id}, ${first}::integer + place - 1, pair ->> 0, (pair ->> 1)::bigint
      from jsonb_array_elements(${JSON.stringify(rows)}::text::jsonb) with ordinality as given(pair, place)
      on conflict do nothing`);
  });
}
