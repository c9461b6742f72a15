import type { Item, Perks, Thing, Upgrade } from '../../catalog/model.ts';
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
  const sources = sourcesOf(player).map(({ perks }) => perks);
  return {
    slots: sources.reduce((sum, { slots }) => sum + slots, 0),
    dailyBonus: sources.map(({ dailyBonus }) => dailyBonus).reduce(larger, ZERO),
    discount: sources.map(({ discount }) => discount).reduce(larger, ZERO),
  };
}

function sourcesOf(player: Player): { holder: Thing; perks: Perks }[] {
  const pet = activePetOf(player);
  return [
    ...player.catalog.every('upgrade').flatMap((holder) => {
      const perks = perksAtLevel(holder, player.holdings.get(holder.id));
      return perks ? { holder, perks } : [];
    }),
    ...(pet ? [{ holder: pet, perks: pet.perks }] : []),
    ...timedPerksOf(player).map(({ item, perks }) => ({ holder: item, perks })),
  ];
}

/** A perk of one more of this thing that would do nothing, as something else in effect gives as much. */
export function outdoneBy(
  player: Player,
  thing: Thing,
): { holder: Thing; perk: 'discount' | 'dailyBonus' } | undefined {
  const offered = perksOfNext(thing, player.holdings.get(thing.id));
  if (!offered) return undefined;
  const others = sourcesOf(player).filter(({ holder }) => holder.id !== thing.id);
  for (const perk of ['discount', 'dailyBonus'] as const) {
    const better =
      offered[perk].digits > 0n && others.find(({ perks }) => larger(perks[perk], offered[perk]) === perks[perk]);
    if (better) return { holder: better.holder, perk };
  }
  return undefined;
}

function perksOfNext(thing: Thing, held: number): Perks | undefined {
  if (thing.kind === 'upgrade') return thing.levels[held]?.perks;
  if (thing.kind === 'pet') return held === 0 ? thing.perks : undefined;
  return thing.kind === 'item' ? thing.use?.perks : undefined;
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
