import type { Catalog } from '../../catalog/catalog.ts';
import type { Box } from '../../catalog/model.ts';
import { isOnSale } from '../../catalog/sale.ts';
import { canPay } from '../../engine/game/locks.ts';
import { findNamed, meaningsOf } from '../../engine/game/lookup.ts';
import type { Player } from '../../engine/game/player.ts';
import { fingerprintOf, openingFee } from '../../engine/game/prices.ts';
import { type WayToPay, waysToPay } from '../../engine/game/ways-to-pay.ts';
import { outOfSeason } from '../../engine/stock/offer.ts';
import { Bundle } from '../../kernel/bundle.ts';
import { defineRefusal } from '../../kernel/refusal.ts';
import type { Order } from './roll.ts';

export const tooFewBoxes = defineRefusal<{ box: Box; held: number; version: number }>('too-few-boxes');
/** The fee is not the one that the player was shown, or they were shown none. */
export const feeNotAgreed = defineRefusal<{ box: Box; count: number }>('fee-not-agreed');

export interface PricedOrder extends Order {
  /** Stands for the fee that the player was shown, and no other is charged. Without it, the first price is meant. */
  readonly fingerprint?: string;
}

export function canPayToOpen(player: Player, box: Box): boolean {
  return box.payToOpen && isOnSale(box, player.now);
}

/** None, unless the typed name is of a box that is paid for as it is opened. */
export function waysToPayFor(catalog: Catalog, typedBox: string): WayToPay[] {
  const [box] = meaningsOf(typedBox, catalog.current.boxes);
  return box?.payToOpen ? waysToPay(catalog, box.prices) : [];
}

export function orderPaidIn(player: Player, box: Box, count: number, pay: string | undefined): PricedOrder {
  if (pay === undefined || !box.payToOpen) return { box, count };
  const { price } = findNamed(pay, waysToPay(player.catalog, box.prices), 'wayToPay');
  return { box, count, fingerprint: fingerprintOf(openingFee(player, box, count, price)) };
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
