import { and, desc, eq, gt, inArray, lte, ne, notInArray, notLike, type SQL, sum } from 'drizzle-orm';
import { Bundle, type BundleEntry } from '../../kernel/bundle.ts';
import type { Db } from '../../platform/db/database.ts';
import { ESCROW_PREFIX } from './escrow.ts';
import type { Reader } from './history.ts';
import type { AccountId } from './operation.ts';
import { entries, operations } from './tables.ts';

/** What one operation did to a player's holdings, as the ledger has it. */
export interface Moved {
  readonly spent: Bundle;
  readonly gained: Bundle;
  /** False when it moved more kinds of thing than are listed. Money is always listed. */
  readonly isWhole: boolean;
}

function ofAccount({ guildId, userId }: AccountId): SQL | undefined {
  return and(eq(entries.guildId, guildId), eq(entries.userId, userId));
}

export async function movedBy(
  db: Db,
  account: AccountId,
  number: number,
  { currencies, mostThings }: { currencies: string[]; mostThings: number },
): Promise<Moved> {
  const among = (assets: SQL, most: number) =>
    db
      .select()
      .from(entries)
      .where(and(ofAccount(account), eq(entries.operation, number), assets))
      .orderBy(entries.asset)
      .limit(most);
  const rows = await among(inArray(entries.asset, currencies), currencies.length).unionAll(
    among(
      and(notInArray(entries.asset, currencies), notLike(entries.asset, `${ESCROW_PREFIX}%`)) as SQL,
      mostThings + 1,
    ),
  );
  const [money, things] = [true, false].map((isMoney) =>
    rows.filter(({ asset }) => currencies.includes(asset) === isMoney),
  ) as [typeof rows, typeof rows];
  const listed = [...money, ...things.slice(0, mostThings)];
  return {
    spent: new Bundle(listed.map(({ asset, spent }) => [asset, spent])),
    gained: new Bundle(listed.map(({ asset, gained }) => [asset, gained])),
    isWhole: things.length <= mostThings,
  };
}

/** How much of each of these the player held once that operation was done. */
export async function heldAfter(
  { db, turns }: Reader,
  account: AccountId,
  number: number,
  assets: readonly string[],
): Promise<Bundle> {
  const held: BundleEntry[] = [];
  for (const asset of assets) {
    const [latest] = await turns.take(account.guildId, () =>
      db
        .select({ balance: entries.balance })
        .from(entries)
        .where(and(ofAccount(account), lte(entries.operation, number), eq(entries.asset, asset)))
        .orderBy(desc(entries.operation))
        .limit(1),
    );
    held.push([asset, latest?.balance ?? 0]);
  }
  return new Bundle(held);
}

export async function isSpentSince(db: Db, account: AccountId, number: number, asset: string): Promise<boolean> {
  const later = and(ofAccount(account), gt(entries.operation, number), eq(entries.asset, asset), gt(entries.spent, 0));
  return (await db.select({ operation: entries.operation }).from(entries).where(later).limit(1)).length > 0;
}

/** All that an operation moved, with those of its kind that came straight before it. */
export async function movedByRun(
  db: Db,
  account: AccountId,
  last: number,
  kind: string,
): Promise<{ moved: Moved; count: number }> {
  const { guildId, userId, number } = operations;
  const [other] = await db
    .select({ number })
    .from(operations)
    .where(and(eq(guildId, account.guildId), eq(userId, account.userId), lte(number, last), ne(operations.kind, kind)))
    .orderBy(desc(number))
    .limit(1);
  const before = other?.number ?? 0;
  const rows = await db
    .select({
      asset: entries.asset,
      spent: sum(entries.spent).mapWith(Number),
      gained: sum(entries.gained).mapWith(Number),
    })
    .from(entries)
    .where(and(ofAccount(account), gt(entries.operation, before), lte(entries.operation, last)))
    .groupBy(entries.asset)
    .orderBy(entries.asset);
  const side = (key: 'spent' | 'gained'): Bundle => new Bundle(rows.map((row) => [row.asset, row[key]]));
  return { moved: { spent: side('spent'), gained: side('gained'), isWhole: true }, count: last - before };
}
