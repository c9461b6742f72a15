import type { Item, Perks, Upgrade } from '../../catalog/model.ts';
import { hoursToMs, laterBy } from '../../kernel/calendar.ts';
import { type Decimal, scaled, ZERO } from '../../kernel/decimal.ts';
import type { JsonObject } from '../../kernel/json.ts';
import { activePetOf } from './pets.ts';
import type { Player } from './player.ts';
import { defineStored } from './stored.ts';

export interface TimedPerk {
  readonly item: Item;
  readonly perks: Perks;
  readonly until: Date;
}

const storedTimedPerks = defineStored<readonly { readonly item: string; readonly untilMs: number }[]>('timedPerks', []);

/** What upgrades, the active pet and consumables in effect come to. Slots add up; of the others the largest applies. */
export function perksOf(player: Player): Perks {
  const sources = [
    ...player.catalog.every('upgrade').map((upgrade) => perksAtLevel(upgrade, player.holdings.get(upgrade.id))),
    activePetOf(player)?.perks,
    ...timedPerksOf(player).map(({ perks }) => perks),
  ].filter((perks) => perks !== undefined);
  return {
    slots: sources.reduce((sum, { slots }) => sum + slots, 0),
    dailyBonus: sources.map(({ dailyBonus }) => dailyBonus).reduce(larger, ZERO),
    discount: sources.map(({ discount }) => discount).reduce(larger, ZERO),
  };
}

/** A level that a later catalog has cut off counts as the top one. */
export function perksAtLevel({ levels }: Upgrade, level: number): Perks | undefined {
  return levels[Math.min(level, levels.length) - 1]?.perks;
}

/** The consumables in effect now. */
export function timedPerksOf({ catalog, state, now }: Player): TimedPerk[] {
  return storedTimedPerks.read(state).flatMap(({ item: id, untilMs }) => {
    const item = catalog.get(id);
    if (item.kind !== 'item' || !item.use?.perks || untilMs <= now.getTime()) return [];
    return { item, perks: item.use.perks, until: new Date(untilMs) };
  });
}

/** Adds `hours` to an item's perks: from now, or from their end while they are still in effect. */
export function extendTimedPerk(player: Player, item: Item, hours: number): { state: JsonObject; until: Date } {
  const nowMs = player.now.getTime();
  const running = storedTimedPerks.read(player.state).filter(({ untilMs }) => untilMs > nowMs);
  const fromMs = running.find((each) => each.item === item.id)?.untilMs ?? nowMs;
  const untilMs = laterBy(new Date(fromMs), hoursToMs(hours)).getTime();
  const others = running.filter((each) => each.item !== item.id);
  return { state: storedTimedPerks.write([...others, { item: item.id, untilMs }]), until: new Date(untilMs) };
}

function larger(a: Decimal, b: Decimal): Decimal {
  const places = Math.max(a.places, b.places);
  return scaled(a, places) >= scaled(b, places) ? a : b;
}
