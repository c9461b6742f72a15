import type { Box } from '../../../catalog/model.ts';
import { checkoutPrices, fingerprintOf, openingFee } from '../../../engine/game/prices.ts';
import { allowanceOf } from '../../../engine/stock/allowance.ts';
import type { Bundle } from '../../../kernel/bundle.ts';
import { withoutPause } from '../../../kernel/steps.ts';
import { cartOf, cartOperation, checkoutOperation, decideAdd, decideCheckout, decideClear } from '../../cart/api.ts';
import { craftOperation, decideCraft } from '../../crafting/api.ts';
import { heldBoxes, openBoxes, openingOperation } from '../../opening/api.ts';
import { decideQuestClaim, finishedQuests, questOperation } from '../../quests/api.ts';
import { batchOf, DUPLICATES, decideBatchSale, saleOperation } from '../../selling/api.ts';
import { claimableSets, decideSetClaim, setOperation } from '../../sets/api.ts';
import { decideTopUp, fingerprintOfOrder, topUpOperation } from '../../topup/api.ts';
import { dailyOperation, decideDaily } from '../../wallet/api.ts';
import type { Judgement } from './judgement.ts';
import { pursesOf, type Way } from './purses.ts';
import type { SeededPlayer } from './seeded-player.ts';

const WORK_IN_A_DAY = 40_000;
const WORK_OF_A_DRAW = 10;
const DRAWS_AT_ONCE = 1_000;
/** A player spends this much of a purse on boxes, and then looks again at what they lack. */
const SHARE_AT_ONCE = 1 / 3;

/** Claims, opens, spends and sells until nothing is left to do. False when the day's work ran out first. */
export function playDay(who: SeededPlayer, judgement: Judgement): boolean {
  const mostWork = who.work + WORK_IN_A_DAY;
  who.act(dailyOperation, decideDaily);
  while (who.work < mostWork) {
    let isBusy = claimRewards(who);
    for (const purse of pursesOf(who.player.catalog).values()) {
      const way = judgement.bestIn(purse);
      if (way && spend(who, way)) isBusy = true;
      if (who.work >= mostWork) break;
    }
    if (openHeld(who, mostWork)) isBusy = true;
    // Selling comes last, as a spare may be a key that pays for something.
    if ((!isBusy || who.work >= mostWork) && sellSpares(who)) isBusy = true;
    if (!isBusy) return true;
  }
  return false;
}

function claimRewards(who: SeededPlayer): boolean {
  const sets = claimableSets(who.player).map((set) => who.act(setOperation, (player) => decideSetClaim(player, set)));
  const isQuestPaid = finishedQuests(who.player).length > 0 && who.act(questOperation, decideQuestClaim);
  return isQuestPaid || sets.includes(true);
}

function spend(who: SeededPlayer, { offer, price, isCrafted }: Way): boolean {
  const { player } = who;
  const isInCart = offer.kind === 'item' ? !isCrafted : offer.kind === 'box' && !offer.payToOpen;
  const discounted =
    isInCart && offer.kind !== 'pack' && checkoutPrices(player, offer).find(({ key }) => key === price.key);
  const affordable = timesCovered(player.holdings, (discounted || price).cost);
  if (affordable === 0) return false;
  if (offer.kind === 'pack') {
    const order = { pack: offer, price };
    return who.act(topUpOperation, () => decideTopUp(player, [], order, fingerprintOfOrder(order)));
  }
  if (isCrafted) return who.act(craftOperation, () => decideCraft(player, offer, 1));
  if (offer.kind === 'item') return buy(who, { offer, price }, 1);
  const count = Math.min(Math.ceil(affordable * SHARE_AT_ONCE), allowanceOf(player, offer), mostAtOnce(offer));
  if (isInCart) return buy(who, { offer, price }, count);
  return open(who, offer, count, fingerprintOf(openingFee(player, offer, count, price)));
}

function buy(who: SeededPlayer, { offer, price }: Way, count: number): boolean {
  if (!who.act(cartOperation, (player) => decideAdd(player, player.catalog.get(offer.id), price.key, count)))
    return false;
  if (who.act(checkoutOperation, (player) => decideCheckout(player, who.actor))) return true;
  who.act(cartOperation, (player) => decideClear(player, cartOf(player).revision));
  return false;
}

function openHeld(who: SeededPlayer, mostWork: number): boolean {
  let isAnyOpened = false;
  for (const { box, count } of heldBoxes(who.player)) {
    if (open(who, box, Math.min(count, mostAtOnce(box)))) isAnyOpened = true;
    if (who.work >= mostWork) break;
  }
  return isAnyOpened;
}

function open(who: SeededPlayer, box: Box, count: number, fingerprint?: string): boolean {
  who.work += WORK_OF_A_DRAW * count * box.draws;
  if (!box.slots.every((slot) => slot.hasTable())) who.work += box.slots[0].prizeCount();
  return who.act(openingOperation, (player) => withoutPause(openBoxes(player, [], [{ box, count, fingerprint }])));
}

function sellSpares(who: SeededPlayer): boolean {
  const { goods, pays } = batchOf(who.player, DUPLICATES);
  if (goods.isEmpty) return false;
  return who.act(saleOperation, (player) => decideBatchSale(player, DUPLICATES, fingerprintOf(goods, pays)));
}

function mostAtOnce({ draws }: Box): number {
  return Math.ceil(DRAWS_AT_ONCE / draws);
}

function timesCovered(holdings: Bundle, cost: Bundle): number {
  return Math.min(...[...cost].map(([id, units]) => Math.floor(holdings.get(id) / units)));
}
