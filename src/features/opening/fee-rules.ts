import type { Box } from '../../catalog/model.ts';
import { isOnSale } from '../../catalog/sale.ts';
import { canPay } from '../../engine/game/locks.ts';
import type { Player } from '../../engine/game/player.ts';
import { fingerprintOf, openingFee } from '../../engine/game/prices.ts';
import { outOfSeason } from '../../engine/stock/offer.ts';
import { Bundle } from '../../kernel/bundle.ts';
import { feeNotAgreed, tooFewBoxes } from './refusals.ts';
import type { Order } from './roll.ts';

export interface PricedOrder extends Order {
  /** Stands for the fee that the player was shown, and no other is charged. Without it, the first price is meant. */
  readonly fingerprint?: string;
}

export function canPayToOpen(player: Player, box: Box): boolean {
  return box.payToOpen && isOnSale(box, player.now);
}

/** Boxes already owned go first; the rest are paid for, where the box allows it. */
export function feeFor(player: Player, { box, count, fingerprint }: PricedOrder): Bundle {
  const held = player.holdings.get(box.id);
  if (count <= held) return Bundle.EMPTY;
  if (box.payToOpen && !box.retired && !isOnSale(box, player.now)) throw outOfSeason({ offer: box, now: player.now });
  if (!canPayToOpen(player, box)) throw tooFewBoxes({ box, held, version: player.version });
  const fees = box.prices.map((price) => openingFee(player, box, count, price));
  const fee = fees.find((each) => fingerprint === undefined || fingerprintOf(each) === fingerprint);
  // Another currency is offered, never spent unasked.
  const needsAnother =
    fingerprint === undefined && fee && !canPay(player, fee) && fees.some((each) => canPay(player, each));
  if (!fee || needsAnother) throw feeNotAgreed({ box, count });
  return fee;
}
