import { and, eq, lt } from 'drizzle-orm';
import type { JsonObject } from '../../kernel/json.ts';
import type { Db } from '../../platform/db/database.ts';
import type { AccountId } from './operation.ts';
import { accounts, entries, holdings, operations } from './tables.ts';

/**
 * Leaves an account with no holdings, no history before operation `number`, and only `state`. Holdings go together
 * with the entries that explain them, so the audit balances. Call it in the transaction that commits that operation:
 * the version that it takes is what makes a racing action read again.
 */
export async function eraseBefore(tx: Db, account: AccountId, number: number, state: JsonObject): Promise<void> {
  const rowsIn = (table: typeof accounts | typeof entries | typeof holdings | typeof operations) =>
    and(eq(table.guildId, account.guildId), eq(table.userId, account.userId));
  await tx.delete(holdings).where(rowsIn(holdings));
  await tx.delete(entries).where(rowsIn(entries));
  await tx.delete(operations).where(and(rowsIn(operations), lt(operations.number, number)));
  await tx.update(accounts).set({ state }).where(rowsIn(accounts));
}
