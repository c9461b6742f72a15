import type { Catalog } from '../../catalog/catalog.ts';
import { leadsToChance } from '../../catalog/chance.ts';
import type { Item } from '../../catalog/model.ts';
import { Bundle, type BundleEntry, type BundleJson } from '../../kernel/bundle.ts';
import { DAY_MS, isFromWrongClock, startOfDay } from '../../kernel/calendar.ts';
import type { JsonObject } from '../../kernel/json.ts';
import { defineRefusal } from '../../kernel/refusal.ts';
import type { Stake } from '../ledger/operation.ts';
import { type Player, timeZoneSetting, today } from './player.ts';
import { capsOf, requireUnpaused } from './self-limits.ts';
import { defineStored } from './stored.ts';

/** In currencies only: see `worthOf`. */
export type Tally = { readonly spent: BundleJson; readonly won: BundleJson };

export type Stakes = {
  /** An instant and not a date, so that a change of time zone cannot end the day early. */
  readonly dayEndsMs: number;
  readonly today: Tally;
  readonly ever: Tally;
};

export interface Exchange {
  readonly cost: Bundle;
  readonly gain: Bundle;
  readonly paidForBoxes?: Bundle;
}

export const NO_TALLY: Tally = { spent: [], won: [] };
export const storedStakes = defineStored<Stakes>('stakes', { dayEndsMs: 0, today: NO_TALLY, ever: NO_TALLY });

/** Items, such as keys, whose price was counted when they were bought, and so is not counted when they are spent. */
const storedCounted = defineStored<BundleJson>('countedItems', []);

export const overCap = defineRefusal<{ player: Player; currency: string; cap: number; wanted: number }>('over-cap');

/** Below the shortest day that a change of the clocks makes. */
const SHORTEST_DAY_MS = 22 * 3_600_000;
/** Above the longest, which skips the first midnight of a new time zone. */
const LONGEST_DAY_MS = 2 * DAY_MS;

/** The player's tallies, in the day that is running now. */
export function stakesOf(player: Player): Stakes {
  const stored = storedStakes.read(player.state);
  const lastEndMs = isFromWrongClock(stored.dayEndsMs - LONGEST_DAY_MS, player.now) ? 0 : stored.dayEndsMs;
  if (lastEndMs > player.now.getTime()) return stored;
  const midnightAfter = (days: number): number =>
    startOfDay(today(player) + days, timeZoneSetting.read(player.settings)).getTime();
  const midnight = midnightAfter(1);
  // The first midnight of a new time zone can come minutes after the last of the old one.
  const dayEndsMs = midnight - lastEndMs < SHORTEST_DAY_MS ? midnightAfter(2) : midnight;
  return { ...stored, dayEndsMs, today: NO_TALLY };
}

/** The part of the guard that needs no decision, so that a pause is met before anything is rolled. */
export function requireMayStake(player: Player, stake: Stake): void {
  if (stake === 'wager' || stake === 'top-up') requireUnpaused(player);
}

/**
 * Holds an action to the player's pause and caps, and returns the state that counts it. `planOf` asks this of every
 * decision. What a wager gains has no part in any refusal, so none can tell what a roll gave.
 */
export function withStakeCounted(player: Player, stake: Stake, exchange: Exchange): JsonObject {
  requireMayStake(player, stake);
  const { catalog } = player;
  const staked = stakedIn(catalog, stake, exchange);
  if (staked) requireUnpaused(player);
  const countedItems = new Bundle(storedCounted.read(player.state));
  const items = countedItemsAfter(catalog, countedItems, exchange, staked);
  const spent = worthOf(
    catalog,
    staked?.beyond(countedItems) ?? Bundle.EMPTY,
    (item) => moneyPriceOf(catalog, item) ?? item.sell,
  );
  const won =
    stake === 'wager' || stake === 'payout' ? worthOf(catalog, exchange.gain, ({ sell }) => sell) : Bundle.EMPTY;
  if (spent.isEmpty && won.isEmpty) return items;

  const stakes = stakesOf(player);
  for (const { currency, amount: cap } of capsOf(player)) {
    const wanted = spent.get(currency);
    const spentToday = new Bundle(stakes.today.spent).get(currency);
    if (wanted > 0 && spentToday + wanted > cap) throw overCap({ player, currency, cap, wanted });
  }
  const counted = (tally: Tally): Tally => ({ spent: added(tally.spent, spent), won: added(tally.won, won) });
  return Object.assign(
    storedStakes.write({ ...stakes, today: counted(stakes.today), ever: counted(stakes.ever) }),
    items,
  );
}

function countedItemsAfter(
  catalog: Catalog,
  before: Bundle,
  { cost, gain, paidForBoxes }: Exchange,
  staked: Bundle | undefined,
): JsonObject {
  // Only a checkout says what was paid for what, and a trade's price can be a token one.
  const bought =
    staked && paidForBoxes
      ? gain.filter((id) => catalog.get(id).kind === 'item' && leadsToChance(catalog, id, cost))
      : Bundle.EMPTY;
  if (bought.isEmpty && !cost.ids.some((id) => before.get(id) > 0)) return {};
  return storedCounted.write(before.beyond(cost).plus(bought).toJSON());
}

function added(total: BundleJson, more: Bundle): BundleJson {
  return more.isEmpty ? total : Bundle.sum([total, more]).toJSON();
}

/** `undefined` when the action leaves nothing to chance. A free box or game stakes an empty bundle. */
function stakedIn(catalog: Catalog, stake: Stake, { cost, gain, paidForBoxes }: Exchange): Bundle | undefined {
  if (stake === 'none' || stake === 'payout') return undefined;
  if (stake === 'wager') return cost;
  if (gain.ids.some((id) => catalog.get(id).kind === 'box')) return paidForBoxes ?? (cost.isEmpty ? undefined : cost);
  // To sell an item to a player is no stake, whatever its price could buy.
  const money = (paidForBoxes ?? cost).filter((id) => catalog.get(id).kind === 'currency');
  return !money.isEmpty && (paidForBoxes || gain.ids.some((id) => leadsToChance(catalog, id, cost)))
    ? money
    : undefined;
}

/** Counted at its resale, a key bought for a box would carry most of its price past a cap. */
function moneyPriceOf(catalog: Catalog, { prices }: Item): Bundle | undefined {
  return prices.find(({ cost }) => !cost.isEmpty && cost.ids.every((id) => catalog.get(id).kind === 'currency'))?.cost;
}

/** A currency at face value, an item at `rateOf` it, and all else at nothing. */
function worthOf(catalog: Catalog, things: Bundle, rateOf: (item: Item) => Bundle | undefined): Bundle {
  const valued: BundleEntry[] = [];
  for (const [id, count] of things) {
    const thing = catalog.get(id);
    if (thing.kind !== 'item') valued.push([id, count]);
    else for (const [currency, amount] of rateOf(thing) ?? Bundle.EMPTY) valued.push([currency, amount * count]);
  }
  return new Bundle(valued.filter(([id]) => catalog.get(id).kind === 'currency'));
}
