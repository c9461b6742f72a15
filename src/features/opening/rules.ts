import type { Box } from '../../catalog/model.ts';
import { isOnSale } from '../../catalog/sale.ts';
import { Bundle } from '../../core/bundle.ts';
import { cachedFor } from '../../core/lazy.ts';
import { LIMITS } from '../../core/limits.ts';
import type { Decision } from '../../game/action.ts';
import type { Player } from '../../game/player.ts';
import { requireInRange } from '../../game/refusals.ts';
import { requireAffordable } from '../../ledger/movements.ts';
import { holdingFull } from '../../ledger/refusals.ts';
import { dropsOf, type Opening } from './outcome.ts';
import { nothingToOpen, tooFewBoxes } from './refusals.ts';
import { type Order, roll } from './roll.ts';

export function heldBoxes({ catalog, holdings }: Player): Order[] {
  return [...holdings]
    .flatMap(([id, count]) => {
      const box = catalog.get(id);
      return box.kind === 'box' ? { box, count } : [];
    })
    .sort((a, b) => (a.box.rarity?.rank ?? 0) - (b.box.rarity?.rank ?? 0) || (a.box.id < b.box.id ? -1 : 1));
}

export function canPayToOpen(player: Player, box: Box): boolean {
  return box.payToOpen && isOnSale(box, player.now);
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

/** Every refusal comes before the first roll, so none can tell a player what a box would have held. */
export function openBoxes(player: Player, orders: readonly Order[]): Decision<Opening> {
  if (orders.length === 0) throw nothingToOpen();
  const boxCount = orders.reduce((sum, { count }) => sum + count, 0);
  requireInRange(boxCount, 1, LIMITS.boxesPerOpening);
  const owned = new Bundle(orders.map(({ box, count }) => [box.id, Math.min(count, player.holdings.get(box.id))]));
  const paid = Bundle.sum(orders.map((order) => feeFor(player, order)));
  requireAffordable(player.holdings, owned.plus(paid));
  requireRoom(player, orders);

  const { rolled, state } = roll(player, orders);
  const gain = dropsOf(rolled);
  const outcome = { ...rolled, paid: paid.toJSON(), firsts: firstsAmong(player, gain) };
  return { cost: owned.plus(paid), gain, state, outcome };
}

function firstsAmong({ catalog, everHeld }: Player, gain: Bundle): string[] {
  return gain.ids.filter((id) => !everHeld.has(id) && ['item', 'pet'].includes(catalog.get(id).kind));
}

/** Boxes already owned go first; the rest are paid for, where the box allows it. */
function feeFor(player: Player, { box, count }: Order): Bundle {
  const held = player.holdings.get(box.id);
  if (count <= held) return Bundle.EMPTY;
  const [price] = box.prices;
  if (!price || !canPayToOpen(player, box)) throw tooFewBoxes({ box, held, version: player.version });
  return price.cost.times(count - held);
}

const largestPrizes = cachedFor((box: Box) => {
  const largest = new Map<string, number>();
  for (const { id, amount } of box.table().tiers.flatMap((tier) => tier.prizes)) {
    largest.set(id, Math.max(amount, largest.get(id) ?? 0));
  }
  return largest;
});

/** Refuses when the luckiest possible opening would overfill a holding. */
function requireRoom({ holdings }: Player, orders: readonly Order[]): void {
  // Only a listed prize comes in bulk; anything else can overflow only if it is already held.
  const listed = orders.flatMap(({ box }) => (box.drawnBy === 'prizes' ? [...largestPrizes(box).keys()] : []));
  for (const id of [...holdings.ids, ...listed]) {
    const most = orders.reduce((sum, { box, count }) => sum + (largestPrizes(box).get(id) ?? 0) * box.draws * count, 0);
    if (holdings.get(id) + most > LIMITS.holding) throw holdingFull({ id });
  }
}
