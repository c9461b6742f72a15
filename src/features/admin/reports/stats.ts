import { and, countDistinct, desc, eq, gt, gte, inArray, sql, sum } from 'drizzle-orm';
import type { Catalog } from '../../../catalog/catalog.ts';
import type { Game } from '../../../engine/game/game.ts';
import type { Actor } from '../../../engine/game/player.ts';
import { accounts, entries, holdings, operations } from '../../../engine/ledger/tables.ts';
import { DAY_MS } from '../../../kernel/calendar.ts';
import { openingOperation } from '../../opening/api.ts';

/** What one kind of operation gave to players and took from them, in smallest units of one currency. */
export interface Flow {
  readonly currency: string;
  readonly kind: string;
  readonly made: number;
  readonly spent: number;
}

export interface Stats {
  readonly catalog: Catalog;
  readonly players: number;
  readonly active: number;
  readonly flows: readonly Flow[];
  /** All players' money now, whatever the period. */
  readonly held: readonly { readonly currency: string; readonly total: number }[];
  readonly topBoxes: readonly { readonly box: string; readonly opened: number; readonly players: number }[];
}

const TOP_BOXES = 5;

/** Over the last `days` days, or over all time for 0. */
export async function readStats(game: Game, admin: Actor, days: number): Promise<Stats> {
  const { db } = game;
  const { guildId, catalog, now } = await game.player(admin);
  const since = days === 0 ? undefined : new Date(now.getTime() - days * DAY_MS);
  const currencies = catalog.every('currency').map(({ id }) => id);
  const inPeriod = and(eq(operations.guildId, guildId), since && gte(operations.at, since));
  const flows = await db
    .select({
      currency: entries.asset,
      kind: operations.kind,
      made: sum(entries.gained).mapWith(Number),
      spent: sum(entries.spent).mapWith(Number),
    })
    .from(entries)
    .innerJoin(
      operations,
      and(
        eq(operations.guildId, entries.guildId),
        eq(operations.userId, entries.userId),
        eq(operations.number, entries.operation),
      ),
    )
    .where(and(inPeriod, inArray(entries.asset, currencies)))
    .groupBy(entries.asset, operations.kind);
  const held = await db
    .select({ currency: holdings.asset, total: sum(holdings.quantity).mapWith(Number) })
    .from(holdings)
    .where(and(eq(holdings.guildId, guildId), inArray(holdings.asset, currencies), gt(holdings.quantity, 0)))
    .groupBy(holdings.asset);
  // From outcomes rather than entries: a box that is paid for as it opens is never held.
  const [box, opened] = [sql<string>`lot ->> 'box'`, sql`sum((lot ->> 'count')::integer)`.mapWith(Number)];
  const topBoxes = await db
    .select({ box, opened, players: countDistinct(operations.userId) })
    .from(operations)
    .crossJoin(sql`jsonb_array_elements(${operations.outcome} -> 'lots') as lot`)
    .where(and(inPeriod, eq(operations.kind, openingOperation.name)))
    .groupBy(box)
    .orderBy(desc(opened), box)
    .limit(TOP_BOXES);
  const [seen] = await db
    .select({ active: countDistinct(operations.userId) })
    .from(operations)
    .where(inPeriod);
  const players = await db.$count(accounts, eq(accounts.guildId, guildId));
  return { catalog, players, active: seen?.active ?? 0, flows, held, topBoxes };
}
