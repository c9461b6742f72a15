import { type Column, eq, type SQL, sql } from 'drizzle-orm';
import type { Db } from '../../platform/db/database.ts';
import type { AccountId } from './operation.ts';
import { entries, holdings } from './tables.ts';

/** Amounts are in smallest units, as text: a damaged one need not be a safe number. */
export interface Discrepancy extends AccountId {
  readonly asset: string;
  readonly held: string;
  readonly explained: string;
  /** The first operation whose recorded balance does not follow from the entries before it. */
  readonly brokenAt: number | null;
}

export interface Audit {
  readonly holdings: number;
  readonly entries: number;
  readonly discrepancies: readonly Discrepancy[];
}

/** Checks every holding against the sum of its entries, in one snapshot so that a running bot cannot upset it. */
export async function auditLedger(db: Db, guildId?: string): Promise<Audit> {
  const inScope = (column: Column): SQL => (guildId === undefined ? sql`true` : eq(column, guildId));
  const compared = sql`(
    select guild_id, user_id, asset, coalesce(quantity, 0) as held, coalesce(total, 0) as explained, broken_at
    from (select * from ${holdings} where ${inScope(holdings.guildId)}) as held
    full join (
      select guild_id, user_id, asset, sum(gained - spent) as total,
        min(operation) filter (where balance <> running) as broken_at
      from (
        select *, sum(gained - spent) over (partition by guild_id, user_id, asset order by operation) as running
        from ${entries} where ${inScope(entries.guildId)}
      ) as replayed
      group by guild_id, user_id, asset
    ) as ledger using (guild_id, user_id, asset)
  ) as compared`;
  return db.transaction(
    async (tx) => ({
      holdings: await tx.$count(holdings, inScope(holdings.guildId)),
      entries: await tx.$count(entries, inScope(entries.guildId)),
      discrepancies: await tx
        .select({
          guildId: sql<string>`guild_id`,
          userId: sql<string>`user_id`,
          asset: sql<string>`asset`,
          held: sql<string>`held::text`,
          explained: sql<string>`explained::text`,
          brokenAt: sql<number | null>`broken_at`,
        })
        .from(compared)
        .where(sql`held <> explained or broken_at is not null`),
    }),
    { isolationLevel: 'repeatable read', accessMode: 'read only' },
  );
}
