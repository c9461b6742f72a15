import { and, count, eq, gte, type SQL, sql, sum } from 'drizzle-orm';
import { listedUsers } from '../../engine/game/bulk.ts';
import type { Game } from '../../engine/game/game.ts';
import { ERASED_USER } from '../../engine/game/personal-data.ts';
import { ESCROW_PREFIX } from '../../engine/ledger/escrow.ts';
import type { Discrepancy } from '../../engine/ledger/replay.ts';
import { accountsOf } from '../../engine/ledger/scan.ts';
import { entries, holdings, operations } from '../../engine/ledger/tables.ts';
import type { Db } from '../../platform/db/database.ts';
import { fillOperation, orderOperation, returnOperation } from './orders.ts';
import { marketFills as fills, marketBooks, marketOrders as orders } from './tables.ts';

export interface MarketStats {
  /** Now, whatever the period. */
  readonly openOrders: number;
  readonly byCurrency: readonly { currency: string; fills: number; paid: number; fees: number }[];
}

const ACCOUNTS_AT_ONCE = 50;
const KINDS = [orderOperation.name, fillOperation.name, returnOperation.name];

/**
 * Checks that each player's escrow is what their open orders hold, that the market's operations moved just what their
 * fills say, and that what was paid in those is what the sellers got plus the fees.
 */
export async function auditMarket(game: Game, onlyGuildId?: string): Promise<Discrepancy[]> {
  const servers = await game.db
    .selectDistinct({ guildId: marketBooks.guildId })
    .from(marketBooks)
    .where(onlyGuildId === undefined ? undefined : eq(marketBooks.guildId, onlyGuildId));
  const found: Discrepancy[] = [];
  for (const { guildId } of servers) {
    const check = async (userIds: readonly string[]): Promise<void> => {
      found.push(...(await game.turns.take(guildId, () => discrepanciesOf(game.db, guildId, userIds))));
    };
    for await (const batch of accountsOf(game, guildId)) {
      for (let from = 0; from < batch.length; from += ACCOUNTS_AT_ONCE) {
        await check(batch.slice(from, from + ACCOUNTS_AT_ONCE).map(({ userId }) => userId));
      }
    }
    await check([ERASED_USER]);
  }
  return found;
}

/** One statement, so that a running bot cannot upset it. */
async function discrepanciesOf(db: Db, guildId: string, userIds: readonly string[]): Promise<Discrepancy[]> {
  const theirs = (user: string): SQL => sql`guild_id = ${guildId} and ${sql.identifier(user)} = listed.id`;
  const plain = sql`replace(asset, ${ESCROW_PREFIX}, '')`;
  // Each row is one term of a sum: on the ledger's side, or on the market's.
  const terms = sql`
    select 'orders' as against, ${plain} as asset, quantity::numeric as held, 0::numeric as explained
    from ${holdings} where ${theirs('user_id')} and starts_with(asset, ${ESCROW_PREFIX})
    union all
    select 'orders', case side when 'sell' then item else currency end, 0,
      case side when 'sell' then remaining else price::numeric * remaining end
    from ${orders} where ${theirs('user_id')}
    union all
    select 'fills', ${plain}, gained - spent, 0
    from (select number from ${operations} where ${theirs('user_id')} and kind in ${KINDS} offset 0) as dealt,
      lateral (select * from ${entries} where ${theirs('user_id')} and operation = number offset 0) as moved
    union all
    select term.* from ${fills}, lateral (values
      ('fills', item, 0, quantity), ('fills', currency, 0, -price::numeric * quantity)) as term
    where ${theirs('buyer_id')}
    union all
    select term.* from ${fills}, lateral (values
      ('fills', item, 0, -quantity), ('fills', currency, 0, proceeds),
      ('fees', currency, price::numeric * quantity, proceeds + fee)) as term
    where ${theirs('seller_id')}`;
  const rows = await db
    .select({
      userId: sql<string>`listed.id`,
      against: sql<NonNullable<Discrepancy['against']>>`against`,
      asset: sql<string>`asset`,
      held: sql<string>`held::text`,
      explained: sql<string>`explained::text`,
    })
    .from(sql`${listedUsers(userIds)}, lateral (
      select against, asset, sum(held) as held, sum(explained) as explained from (${terms}) as terms
      group by against, asset) as sums`)
    // An erasure leaves a player's fills, but not their entries.
    .where(sql`held <> explained and (listed.id <> ${ERASED_USER} or against = 'fees')`);
  return rows.map((row) => ({ guildId, ...row, brokenAt: null }));
}

export async function marketStats({ db, turns }: Game, guildId: string, since: Date | undefined): Promise<MarketStats> {
  const byCurrency = await turns.take(guildId, () =>
    db
      .select({
        currency: fills.currency,
        fills: count(),
        paid: sum(sql`${fills.proceeds} + ${fills.fee}`).mapWith(Number),
        fees: sum(fills.fee).mapWith(Number),
      })
      .from(fills)
      .where(and(eq(fills.guildId, guildId), since && gte(fills.at, since)))
      .groupBy(fills.currency),
  );
  return { byCurrency, openOrders: await turns.take(guildId, () => db.$count(orders, eq(orders.guildId, guildId))) };
}
