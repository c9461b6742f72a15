import { getTableColumns, getTableName } from 'drizzle-orm';
import { catalogVersions } from '../../catalog/tables.ts';
import type { Game } from '../../engine/game/game.ts';
import type { Hooks } from '../../engine/game/hooks.ts';
import { ERASED_USER, type PersonalTable, rowsAbout } from '../../engine/game/personal-data.ts';
import type { Player } from '../../engine/game/player.ts';
import type { AccountId } from '../../engine/ledger/operation.ts';
import { defineRefusal } from '../../kernel/refusal.ts';

export const nothingStored = defineRefusal('nothing-stored');

/** A catalog belongs to the server, so only the name of the admin who applied it goes. */
export const appliedCatalogs: PersonalTable = {
  table: catalogVersions,
  users: [catalogVersions.appliedBy],
  unexported: [catalogVersions.document, catalogVersions.retired],
  erase: (tx, rows) => tx.update(catalogVersions).set({ appliedBy: ERASED_USER }).where(rows),
};

export function personalTablesOf(hooks: readonly Hooks[]): PersonalTable[] {
  return hooks.flatMap(({ personalTables = [] }) => personalTables);
}

/** The rows about a user outside the ledger, by table. Tables with none are left out. */
export async function recordsOf({ db, hooks }: Game, account: AccountId): Promise<Record<string, object[]>> {
  const records: Record<string, object[]> = {};
  for (const personal of personalTablesOf(hooks)) {
    const { table, unexported = [], derived } = personal;
    const columns = Object.entries(getTableColumns(table)).filter(([, column]) => !unexported.includes(column));
    const rows = await db
      .select({ ...Object.fromEntries(columns), ...derived })
      .from(table)
      .where(rowsAbout(personal, account));
    if (rows.length > 0) records[getTableName(table)] = rows;
  }
  return records;
}

/**
 * `undefined` for someone who has never played but is named in a record, such as an offer made to them. Asking what is
 * stored must not enrol them.
 */
export async function storedPlayer(game: Game, account: AccountId): Promise<Player | undefined> {
  const player = await game.findPlayer(account);
  if (!player && Object.keys(await recordsOf(game, account)).length === 0) throw nothingStored();
  return player;
}
