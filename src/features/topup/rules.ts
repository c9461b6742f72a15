import { refOf } from '../../catalog/catalog.ts';
import type { Pack, Price } from '../../catalog/model.ts';
import type { Decision } from '../../engine/game/action.ts';
import type { Player } from '../../engine/game/player.ts';
import { fingerprintOf } from '../../engine/game/prices.ts';
import { type Fallback, receive } from '../../engine/game/receiving.ts';
import { requireSlots } from '../../engine/game/slots.ts';
import { defineOperation } from '../../engine/ledger/operation.ts';
import { applyTerms } from '../../engine/stock/terms.ts';
import type { BundleJson } from '../../kernel/bundle.ts';
import { defineRefusal } from '../../kernel/refusal.ts';

export type TopUp = {
  readonly pack: string;
  /** As it was then: a pack is never held, so a later catalog need not remember it. */
  readonly name: string;
  readonly paid: BundleJson;
  readonly gain: BundleJson;
  readonly fallbacks: readonly Fallback[];
};

/** A pack and one of its prices. */
export interface Order {
  readonly pack: Pack;
  readonly price: Price;
}

export const topUpOperation = defineOperation<TopUp>('topup', 'top-up');

export const packGone = defineRefusal('pack-gone');
/** The price or the contents are not what the form showed. */
export const packChanged = defineRefusal<{ order: Order }>('pack-changed');

export function fingerprintOfOrder({ pack, price }: Order): string {
  return fingerprintOf(price.cost, pack.give);
}

/** `pay` counts among the pack's prices. With none, or one that is gone: the first that the player can afford. */
export function orderAt({ catalog, holdings }: Player, ref: string, pay?: number): Order {
  const pack = catalog.current.packs.find(({ id }) => refOf(id) === ref);
  const prices = pack?.prices ?? [];
  const price = prices[pay ?? -1] ?? prices.find(({ cost }) => holdings.covers(cost)) ?? prices[0];
  if (!pack || !price) throw packGone();
  return { pack, price };
}

/** Charges and gives exactly what `fingerprint` was made from, or nothing. A discount is only for the cart. */
export function decideTopUp(
  player: Player,
  roleIds: readonly string[],
  order: Order,
  fingerprint: string,
): Decision<TopUp> {
  if (fingerprintOfOrder(order) !== fingerprint) throw packChanged({ order });
  const { pack, price } = order;
  const terms = applyTerms(player, roleIds, [{ offer: pack, quantity: 1 }]);
  const { gain, fallbacks } = receive(player, pack.give, price.cost);
  requireSlots(player, gain, price.cost);
  const outcome = { pack: pack.id, name: pack.name, paid: price.cost.toJSON(), gain: gain.toJSON(), fallbacks };
  return { ...terms, cost: price.cost, gain, outcome };
}
