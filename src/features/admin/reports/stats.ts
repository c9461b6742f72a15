import type { Catalog } from '../../../catalog/catalog.ts';
import type { Game } from '../../../engine/game/game.ts';
import type { Actor, Server } from '../../../engine/game/player.ts';
import { ESCROW_PREFIX } from '../../../engine/ledger/escrow.ts';
import { accountsOf, holdersOf } from '../../../engine/ledger/scan.ts';
import { DAY_MS } from '../../../kernel/calendar.ts';
import { cachedFor } from '../../../kernel/lazy.ts';
import { SharedRuns } from '../../../platform/shared-runs.ts';
import { type MarketStats, marketStats } from '../../market/api.ts';
import { mostWished, type WishCount } from '../../wishes/api.ts';
import { type Activity, readActivity } from './activity.ts';

export interface Stats extends Omit<Activity, 'boxes'> {
  readonly catalog: Catalog;
  readonly players: number;
  /** All players' money now, in escrow too, whatever the period. */
  readonly held: readonly { readonly currency: string; readonly total: number }[];
  readonly topBoxes: Activity['boxes'];
  readonly market: MarketStats;
  /** Now, whatever the period. */
  readonly topWishes: readonly WishCount[];
}

const TOP_BOXES = 5;
const TOP_WISHES = 3;

const runsOf = cachedFor((_game: Game) => new SharedRuns<Stats>());

/** Over the last `days` days, or over all time for 0. */
export async function readStats(game: Game, admin: Actor, days: number): Promise<Stats> {
  const server = await game.server(admin.guildId);
  return runsOf(game).run(`${server.guildId}:${days}`, () => countStats(game, server, days));
}

async function countStats(game: Game, { guildId, catalog, now }: Server, days: number): Promise<Stats> {
  const since = days === 0 ? undefined : new Date(now.getTime() - days * DAY_MS);
  const currencies = catalog.every('currency').map(({ id }) => id);
  const { active, flows, boxes } = await readActivity(game, { guildId, currencies, since });
  const topBoxes = boxes
    // A reseed during the count may bring a box that this catalog cannot name.
    .filter(({ box }) => catalog.find(box))
    .sort((a, b) => b.opened - a.opened || (a.box < b.box ? -1 : 1))
    .slice(0, TOP_BOXES);
  const topWishes = (await mostWished(game, guildId, TOP_WISHES)).filter(({ thing }) => catalog.find(thing));
  let players = 0;
  for await (const batch of accountsOf(game, guildId)) players += batch.length;
  const [held, market] = [await moneyHeld(game, guildId, currencies), await marketStats(game, guildId, since)];
  return { catalog, players, active, flows, held, topBoxes, topWishes, market };
}

async function moneyHeld(game: Game, guildId: string, currencies: readonly string[]): Promise<Stats['held']> {
  const totals = new Map<string, number>();
  for await (const holders of holdersOf(game, guildId, new Set(currencies.flatMap((id) => [id, ESCROW_PREFIX + id])))) {
    for (const [asset, quantity] of holders.flatMap(({ held }) => held)) {
      const currency = asset.replace(ESCROW_PREFIX, '');
      if (quantity > 0) totals.set(currency, (totals.get(currency) ?? 0) + quantity);
    }
  }
  return [...totals].map(([currency, total]) => ({ currency, total }));
}
