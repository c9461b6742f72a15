import { refOf } from '../../catalog/catalog.ts';
import type { Pack, Price } from '../../catalog/model.ts';
import type { BundleJson } from '../../core/bundle.ts';
import { defineRefusal } from '../../core/refusal.ts';
import type { Decision } from '../../game/action.ts';
import type { Player } from '../../game/player.ts';
import { sealOf } from '../../game/prices.ts';
import { type Fallback, receive } from '../../game/receiving.ts';
import { requireSlots } from '../../game/slots.ts';
import { defineOperation } from '../../ledger/operation.ts';
import { applyTerms } from '../../stock/terms.ts';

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

export function sealOfOrder({ pack, price }: Order): string {
  return sealOf(price.cost, pack.give);
}

/** `pay` counts among the pack's prices. With none, or one that is gone: the first that the player can afford. */
export function orderAt({ catalog, holdings }: Player, ref: string, pay?: number): Order {
  const pack = catalog.current.packs.find(({ id }) => refOf(id) === ref);
  const prices = pack?.prices ?? [];
  const price = prices[pay ?? -1] ?? prices.find(({ cost }) => holdings.covers(cost)) ?? prices[0];
  if (!pack || !price) throw packGone();
  return { pack, price };
}

/** Charges and gives exactly what `seal` was made from, or nothing. A discount is only for the cart. */
export function topUp(player: Player, roleIds: readonly string[], order: Order, seal: string): Decision<TopUp> {
  if (sealOfOrder(order) !== seal) throw packChanged({ order });
  const { pack, price } = order;
  const terms = applyTerms(player, roleIds, [{ offer: pack, quantity: 1 }]);
  const { gain, fallbacks } = receive(player, pack.give, price.cost);
  requireSlots(player, gain, price.cost);
  const outcome = { pack: pack.id, name: pack.name, paid: price.cost.toJSON(), gain: gain.toJSON(), fallbacks };
  return { ...terms, cost: price.cost, gain, outcome };
}
