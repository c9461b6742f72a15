import type { Box, Slot } from '../../catalog/model.ts';
import type { Decision } from '../../engine/game/action.ts';
import type { Player } from '../../engine/game/player.ts';
import { fingerprintOf, openingFee } from '../../engine/game/prices.ts';
import { receive } from '../../engine/game/receiving.ts';
import { requireInRange } from '../../engine/game/refusals.ts';
import { holdingFull, requireAffordable } from '../../engine/ledger/movements.ts';
import { applyTerms } from '../../engine/stock/terms.ts';
import { Bundle } from '../../kernel/bundle.ts';
import { cachedFor } from '../../kernel/lazy.ts';
import { LIMITS } from '../../kernel/limits.ts';
import { defineRefusal } from '../../kernel/refusal.ts';
import type { Steps } from '../../kernel/steps.ts';
import { add } from '../../kernel/tally.ts';
import { everySlot, variantsOf } from '../../rules/drops/recipe.ts';
import { wishesOf } from '../wishes/api.ts';
import { canPayToOpen, feeFor, type PricedOrder } from './fee-rules.ts';
import { boxesOf, dropsOf, type Opening } from './outcome.ts';
import { drawsIn, type Order, roll } from './roll.ts';

export const nothingToOpen = defineRefusal('nothing-to-open');

export function heldBoxes({ catalog, holdings }: Player): Order[] {
  return [...holdings]
    .flatMap(([id, count]) => {
      const box = catalog.get(id);
      return box.kind === 'box' ? { box, count } : [];
    })
    .sort((a, b) => (a.box.rarity?.rank ?? 0) - (b.box.rarity?.rank ?? 0) || (a.box.id < b.box.id ? -1 : 1));
}

/** Those held, and then those that can be paid for on the spot. */
export function openableBoxes(player: Player): Box[] {
  const payable = player.catalog.current.boxes.filter((box) => canPayToOpen(player, box));
  return [...new Set([...heldBoxes(player).map(({ box }) => box), ...payable])];
}

/** As many of the wanted boxes as the player holds, up to the limit of one opening. */
export function ordersAmong(player: Player, wanted: Bundle): Order[] {
  let room: number = LIMITS.boxesPerOpening;
  return heldBoxes(player).flatMap(({ box, count: held }) => {
    const count = Math.min(wanted.get(box.id), held, room);
    room -= count;
    return count > 0 ? { box, count } : [];
  });
}

/** The same boxes as an earlier opening, or as many of them as are left. They cost only what that one paid. */
export function ordersRepeating(player: Player, earlier: Opening): PricedOrder[] {
  const [wanted, paid] = [boxesOf(earlier), new Bundle(earlier.paid)];
  const held = ordersAmong(player, wanted);
  const box = wanted.ids.length === 1 ? player.catalog.get(wanted.ids[0] as string) : undefined;
  if (box?.kind !== 'box' || (held.length > 0 && (paid.isEmpty || !canPayToOpen(player, box)))) return held;
  return [{ box, count: wanted.total, fingerprint: fingerprintOf(paid) }];
}

/** What `ordersRepeating` would cost. `undefined` when none of the boxes is left, or can be paid for on the spot. */
export function feeToRepeat(player: Player, earlier: Opening): Bundle | undefined {
  const boxes = boxesOf(earlier);
  const box = boxes.ids.length === 1 ? player.catalog.get(boxes.ids[0] as string) : undefined;
  const isAnyHeld = boxes.ids.some((id) => player.holdings.get(id) > 0);
  if (box?.kind !== 'box' || !canPayToOpen(player, box) || (isAnyHeld && earlier.paid.length === 0))
    return isAnyHeld ? Bundle.EMPTY : undefined;
  const fees = box.prices.map((price) => openingFee(player, box, boxes.total, price));
  return fees.find((fee) => fee.equals(new Bundle(earlier.paid))) ?? fees[0];
}

/** No refusal depends on the roll, so none can tell a player what a box would have held. */
export function* openBoxes(
  player: Player,
  roleIds: readonly string[],
  orders: readonly PricedOrder[],
): Steps<Decision<Opening>> {
  if (orders.length === 0) throw nothingToOpen();
  const boxCount = orders.reduce((sum, { count }) => sum + count, 0);
  requireInRange(boxCount, 1, LIMITS.boxesPerOpening);
  const owned = new Bundle(orders.map(({ box, count }) => [box.id, Math.min(count, player.holdings.get(box.id))]));
  const paid = Bundle.sum(orders.map((order) => feeFor(player, order)));
  const bought = orders.map(({ box, count }) => ({ offer: box, quantity: count - owned.get(box.id) }));
  const terms = applyTerms(player, roleIds, bought);
  const cost = owned.plus(paid);
  requireAffordable(player.holdings, cost);
  const bonus = Bundle.sum(orders.map(({ box, count }) => box.bonus.times(count)));
  yield* requireRoom(player, orders, bonus);

  const { rolled, state } = yield* roll(player, orders);
  const { gain, fallbacks } = receive(player, dropsOf(rolled).plus(bonus), cost);
  const wished = wishesOf(player).filter((id) => gain.get(id) > 0);
  const outcome = {
    paid: paid.toJSON(),
    bonus: bonus.isEmpty ? undefined : bonus.toJSON(),
    firsts: firstsAmong(player, gain),
    wished: wished.length > 0 ? wished : undefined,
    fallbacks,
    ...rolled,
  };
  return { cost, gain, state: Object.assign(state, terms.state), outcome, writes: terms.writes };
}

function firstsAmong({ catalog, everHeld }: Player, gain: Bundle): string[] {
  return gain.ids.filter((id) => !everHeld.has(id) && ['item', 'pet'].includes(catalog.get(id).kind));
}

/** The most of each listed prize that one box can give. */
const luckiestPrizes = cachedFor((box: Box) => {
  const luckiest = new Map<string, number>();
  for (const [slots] of variantsOf(box)) {
    const most = Bundle.sum(slots.filter(listsPrizes).map((slot) => largestPrizes(slot).times(slot.draws)));
    for (const [id, amount] of most) luckiest.set(id, Math.max(amount, luckiest.get(id) ?? 0));
  }
  return luckiest;
});

function largestPrizes(slot: Slot): Bundle {
  const largest = new Map<string, number>();
  for (const { id, amount } of slot.table().tiers.flatMap((tier) => tier.prizes)) {
    largest.set(id, Math.max(amount, largest.get(id) ?? 0));
  }
  return new Bundle(largest);
}

function listsPrizes({ drawnBy }: Slot): boolean {
  return drawnBy === 'prizes';
}

/** Refuses when the luckiest possible opening would overfill a holding. */
function* requireRoom(player: Player, orders: readonly Order[], bonus: Bundle): Steps<void> {
  const { holdings } = player;
  // Only a listed prize or a bonus comes in bulk. Anything else comes one to a draw, which matters only near the limit.
  const singly = orders.filter(({ box }) => !everySlot(box).every(listsPrizes));
  const listing = orders.filter(({ box }) => everySlot(box).some(listsPrizes));
  const draws = drawsIn(singly);
  if (listing.length === 0 && holdings.largest + draws <= LIMITS.holding && bonus.isEmpty) return;
  const luckiest = new Map(bonus);
  for (const { box, count } of listing) {
    for (const [id, amount] of luckiestPrizes(box)) add(luckiest, id, amount * count);
    yield;
  }
  const { gain } = receive(player, new Bundle(luckiest));
  if (holdings.largest + gain.largest + draws <= LIMITS.holding) return;
  for (const [id, most] of holdings.plus(gain)) {
    if (most + draws <= LIMITS.holding) continue;
    const giving = singly.filter(({ box }) =>
      everySlot(box).some((slot) => !listsPrizes(slot) && slot.chanceOf(id) !== undefined),
    );
    if (most + drawsIn(giving) > LIMITS.holding) throw holdingFull({ id });
    yield;
  }
}
