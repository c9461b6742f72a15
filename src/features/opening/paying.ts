import type { Box } from '../../catalog/model.ts';
import { fold } from '../../core/names.ts';
import type { Context } from '../../discord/context.ts';
import { handle } from '../../discord/feature.ts';
import { optional, type Suggest, textOption } from '../../discord/options.ts';
import type { Screen } from '../../discord/screen.ts';
import type { Player } from '../../game/player.ts';
import { openingFee, sealOf } from '../../game/prices.ts';
import { outdated } from '../../game/refusals.ts';
import { pricesText } from '../../ui/amounts.ts';
import { findNamed, suggestNamed } from '../../ui/lookup.ts';
import { openAtFeeRoute } from '../../ui/open-buttons.ts';
import { waysToPay } from '../../ui/ways-to-pay.ts';
import { showProduct } from '../shop/index.ts';
import { boxesScreen } from './boxes-view.ts';
import { canPayToOpen, type PricedOrder } from './fee-rules.ts';
import { revealScreen } from './reveal.ts';
import { open } from './service.ts';

const suggestWaysToPay: Suggest = async (typed, { game, actor }, sibling) => {
  const { catalog } = await game.player(actor);
  const wanted = fold(sibling('box') ?? '');
  const box = catalog.current.boxes.find(({ id, foldedName }) => id === wanted || foldedName === wanted);
  const ways = box?.payToOpen ? waysToPay(catalog, box.prices) : [];
  return suggestNamed(typed, ways, ({ price }) => pricesText(catalog, [price]));
};

export const payOption = optional(textOption('What to pay with, for a Gambling box with a choice', suggestWaysToPay));

export function orderPaidIn(player: Player, box: Box, count: number, pay: string | undefined): PricedOrder {
  if (pay === undefined || !box.payToOpen) return { box, count };
  const { price } = findNamed(pay, waysToPay(player.catalog, box.prices), 'way to pay for it');
  return { box, count, seal: sealOf(openingFee(player, box, count, price)) };
}

/** What the pressed message becomes, with the new balance and buttons that open once more. */
async function refreshed(context: Context, player: Player, ref: string): Promise<Screen> {
  const box = player.catalog.findByRef(ref);
  return box?.kind === 'box' && canPayToOpen(player, box) ? showProduct(context, player, ref) : boxesScreen(player, 0);
}

export const openAtFee = handle(openAtFeeRoute, async (context, { version, count, seal, box: ref }) => {
  const choose = ({ catalog }: Player): PricedOrder[] => {
    const box = catalog.findByRef(ref);
    if (box?.kind !== 'box') throw outdated();
    return [{ box, count, seal }];
  };
  const done = await open(context.game, context.actor, choose, `at-${version}:${ref}:${count}:${seal}`);
  const behind = await refreshed(context, done.player, ref);
  return { ...revealScreen(context, done), behind };
});
