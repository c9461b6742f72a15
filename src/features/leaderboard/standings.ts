import { eq, sql } from 'drizzle-orm';
import type { Player } from '../../engine/game/player.ts';
import { holdings } from '../../engine/ledger/tables.ts';
import type { Db } from '../../platform/db/database.ts';
import type { Measure } from './boards.ts';

export interface Standings {
  readonly leaders: readonly { readonly userId: string; readonly score: number }[];
  /** Every score above zero, highest first. */
  readonly scores: readonly number[];
}

export const MOST_LEADERS = 100;

/** Stats may be fractions, which SQL adds exactly and JavaScript does not. */
const DECIMALS = 4;

/** Up to this many holdings, a server is ranked afresh on every request. */
const MOST_HOLDINGS_WHEN_SMALL = 20_000;

/** Reads all of a server's holdings. An index on quantity would spare that, but slow every commit. */
export async function readStandings(db: Db, guildId: string, { weights, counts }: Measure): Promise<Standings> {
  // A lookup, not a join, so that no misjudged plan can compare every holding with every weight.
  const weight = sql`((select ${JSON.stringify(Object.fromEntries(weights))}::text::jsonb) -> ${holdings.asset})::numeric`;
  const [only, ...others] = weights.keys();
  const scored = db.$with('scored', { score: sql<number>`score`.as('score') }).as(sql`
    select user_id, score from (
      select user_id, round(sum(${counts === 'units' ? sql`quantity * ${weight}` : weight}), ${sql.raw(String(DECIMALS))}) as score
      from ${holdings}
      where guild_id = ${guildId} ${others.length === 0 ? sql`and asset = ${only}` : sql``}
      group by user_id) as totals
    where score > 0`);
  const [standings] = await db
    .with(scored)
    .select({
      leaders: sql<Standings['leaders']>`(
        select coalesce(json_agg(json_build_object('userId', user_id, 'score', score) order by score desc, user_id), '[]')
        from (select * from scored order by score desc, user_id limit ${MOST_LEADERS}) as best)`,
      scores: sql<number[]>`coalesce(json_agg(trim_scale(score) order by score desc), '[]')`,
    })
    .from(scored);
  return standings as Standings;
}

export async function isSmall(db: Db, guildId: string): Promise<boolean> {
  const beyond = await db
    .select({ asset: holdings.asset })
    .from(holdings)
    .where(eq(holdings.guildId, guildId))
    .offset(MOST_HOLDINGS_WHEN_SMALL)
    .limit(1);
  return beyond.length === 0;
}

/** The same score that `readStandings` gives, from what the player holds now. */
export function scoreOf({ holdings: held, everHeld }: Player, { weights, counts }: Measure): number {
  let score = 0;
  for (const id of everHeld) score += (weights.get(id) ?? 0) * (counts === 'units' ? held.get(id) : 1);
  return Number(score.toFixed(DECIMALS));
}

/** From 1. Equal scores share a rank. */
export function rankAmong(highestFirst: readonly number[], score: number): number {
  let [low, high] = [0, highestFirst.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((highestFirst[middle] as number) > score) low = middle + 1;
    else high = middle;
  }
  return low + 1;
}
