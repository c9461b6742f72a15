import { refOf } from '../../catalog/catalog.ts';
import type { Item, Rarity, Thing } from '../../catalog/model.ts';
import { resaleOf } from '../../catalog/sale.ts';
import type { Decision } from '../../engine/game/action.ts';
import { locksOf } from '../../engine/game/locks.ts';
import type { Player } from '../../engine/game/player.ts';
import { fingerprintOf } from '../../engine/game/prices.ts';
import { receive } from '../../engine/game/receiving.ts';
import { requireInRange } from '../../engine/game/refusals.ts';
import { defineOperation } from '../../engine/ledger/operation.ts';
import { Bundle, type BundleEntry, type BundleJson } from '../../kernel/bundle.ts';
import { LIMITS } from '../../kernel/limits.ts';
import { defineRefusal } from '../../kernel/refusal.ts';

export type Sale = { readonly sold: BundleJson; readonly received: BundleJson };

export const saleOperation = defineOperation<Sale>('sell', 'none');

export const cannotBeSold = defineRefusal<{ thing: Thing }>('cannot-be-sold');
export const tooFewToSell = defineRefusal<{ thing: Thing; held: number }>('too-few-to-sell');
/** The pressed button shows another price than the item now sells for. */
export const resaleChanged = defineRefusal<{ thing: Thing }>('resale-changed');
/** The sale is no longer the one that was previewed. */
export const previewChanged = defineRefusal<{ batch: string }>('preview-changed');

/** Names the batch of all but one of each item. Any other name is a rarity's, and no id has this character. */
export const DUPLICATES = '*';

export interface Batch {
  readonly goods: Bundle;
  readonly pays: Bundle;
  /** How many kinds of item would be in it but for their locks. */
  readonly lockedKinds: number;
  /** How many kinds are left for another sale, as one can hold only so many. */
  readonly laterKinds: number;
}

/** `fingerprint` is that of the unit price on the pressed button. `/sell` has none, and takes the price as it is. */
export function decideSale(player: Player, thing: Thing, quantity: number, fingerprint?: string): Decision<Sale> {
  requireInRange(quantity, 1, LIMITS.holding);
  if (thing.kind !== 'item' || !thing.sell) throw cannotBeSold({ thing });
  if (fingerprint !== undefined && fingerprint !== fingerprintOf(thing.sell)) throw resaleChanged({ thing });
  const held = player.holdings.get(thing.id);
  if (quantity > held) throw tooFewToSell({ thing, held });
  return saleOf(player, Bundle.of(thing.id, quantity));
}

/** Sells exactly what the preview showed, for exactly what it said, or nothing. */
export function decideBatchSale(player: Player, batch: string, fingerprint: string): Decision<Sale> {
  const { goods, pays } = batchOf(player, batch);
  if (fingerprintOf(goods, pays) !== fingerprint) throw previewChanged({ batch });
  return saleOf(player, goods);
}

export function unlockedSellable(player: Player): Item[] {
  return sellableItems(player).filter(({ id }) => !locksOf(player).has(id));
}

function sellableItems({ catalog, holdings }: Player): Item[] {
  return holdings.ids.flatMap((id) => {
    const thing = catalog.get(id);
    return thing.kind === 'item' && thing.sell ? thing : [];
  });
}

/** An item that would fetch nothing is left out: giving that away should be a choice made for the one item. */
function worthSelling(player: Player): Item[] {
  return sellableItems(player).filter(({ sell }) => !sell?.isEmpty);
}

export function batchOf(player: Player, name: string): Batch {
  if (name === DUPLICATES) return batchAmong(player, worthSelling(player), 1);
  const found = byRarity(worthSelling(player)).find(({ rarity }) => refOf(rarity.id) === name);
  return batchAmong(player, found?.items ?? [], 0);
}

/** The rarities of which the player has something to sell, commonest first, each with its batch. */
export function raritiesToSell(player: Player): { rarity: Rarity; batch: Batch }[] {
  return byRarity(worthSelling(player))
    .map(({ rarity, items }) => ({ rarity, batch: batchAmong(player, items, 0) }))
    .filter(({ batch }) => !batch.goods.isEmpty)
    .sort((a, b) => a.rarity.rank - b.rarity.rank);
}

function byRarity(items: readonly Item[]): { rarity: Rarity; items: Item[] }[] {
  const groups = new Map<string, { rarity: Rarity; items: Item[] }>();
  for (const item of items) {
    const group = groups.get(item.rarity.id) ?? { rarity: item.rarity, items: [] };
    group.items.push(item);
    groups.set(item.rarity.id, group);
  }
  return [...groups.values()];
}

function batchAmong(player: Player, items: readonly Item[], keep: number): Batch {
  const { catalog, holdings } = player;
  const locks = locksOf(player);
  const wanted = items.map(({ id }): BundleEntry => [id, holdings.get(id) - keep]).filter(([, count]) => count > 0);
  const unlocked = wanted.filter(([id]) => !locks.has(id));
  // By id, because the order of holdings can change between a preview and its sale.
  const goods = unlocked.toSorted(([a], [b]) => (a < b ? -1 : 1)).slice(0, LIMITS.kindsPerSale);
  return {
    goods: new Bundle(goods),
    pays: resaleOf(catalog, goods),
    laterKinds: unlocked.length - goods.length,
    lockedKinds: wanted.length - unlocked.length,
  };
}

function saleOf(player: Player, goods: Bundle): Decision<Sale> {
  const { gain } = receive(player, resaleOf(player.catalog, goods), goods);
  return { cost: goods, gain, outcome: { sold: goods.toJSON(), received: gain.toJSON() } };
}
