import { getTableColumns, getTableName } from 'drizzle-orm';
import { catalogVersions } from '../../catalog/tables.ts';
import type { Hooks } from '../../engine/game/hooks.ts';
import { ERASED_USER, type PersonalTable, rowsAbout } from '../../engine/game/personal-data.ts';
import type { AccountId } from '../../engine/ledger/operation.ts';
import type { Db } from '../../platform/db/database.ts';

/** A catalog belongs to the server, so only the name of the admin who applied it goes. */
export const appliedCatalogs: PersonalTable = {
  table: catalogVersions,
  users: [catalogVersions.appliedBy],
  unexported: [catalogVersions.document, catalogVersions.retired],
  erase: (tx, rows) => tx.update(catalogVersions).set({ appliedBy: ERASED_USER }).where(rows),
};

export function personalTablesOf(erasers: readonly Hooks[]): PersonalTable[] {
  return erasers.flatMap(({ personalTables = [] }) => personalTables);
}

/** The rows about a user outside the ledger, by table. Tables with none are left out. */
export async function recordsOf(
  db: Db,
  account: AccountId,
  erasers: readonly Hooks[],
): Promise<Record<string, object[]>> {
  const records: Record<string, object[]> = {};
  for (const personal of personalTablesOf(erasers)) {
    const { table, unexported = [] } = personal;
    const columns = Object.entries(getTableColumns(table)).filter(([, column]) => !unexported.includes(column));
    const rows = await db.select(Object.fromEntries(columns)).from(table).where(rowsAbout(personal, account));
    if (rows.length > 0) records[getTableName(table)] = rows;
  }
  return records;
}
