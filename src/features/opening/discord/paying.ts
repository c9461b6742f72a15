import type { Box } from '../../../catalog/model.ts';
import type { Context } from '../../../discord/context.ts';
import { handle } from '../../../discord/feature.ts';
import { pricesText } from '../../../discord/legacy/amounts.ts';
import { optional, type Suggest, textOption } from '../../../discord/options.ts';
import type { Screen } from '../../../discord/screens/screen.ts';
import { openAtFeeRoute } from '../../../discord/widgets/open-buttons.ts';
import { suggestNamed } from '../../../discord/widgets/suggestions.ts';
import { findNamed } from '../../../engine/game/lookup.ts';
import type { Player } from '../../../engine/game/player.ts';
import { fingerprintOf, openingFee } from '../../../engine/game/prices.ts';
import { outdated } from '../../../engine/game/refusals.ts';
import { waysToPay } from '../../../engine/game/ways-to-pay.ts';
import { fold } from '../../../kernel/names.ts';
import { showProduct } from '../../shop/discord/index.ts';
import { canPayToOpen, type PricedOrder } from '../fee-rules.ts';
import { open } from '../service.ts';
import { boxesScreen } from './boxes-view.ts';
import { revealScreen } from './reveal.ts';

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
  const { price } = findNamed(pay, waysToPay(player.catalog, box.prices), 'wayToPay');
  return { box, count, fingerprint: fingerprintOf(openingFee(player, box, count, price)) };
}

/** What the pressed message becomes, with the new balance and buttons that open once more. */
async function refreshed(context: Context, player: Player, ref: string): Promise<Screen> {
  const box = player.catalog.findByRef(ref);
  return box?.kind === 'box' && canPayToOpen(player, box) ? showProduct(context, player, ref) : boxesScreen(player, 0);
}

export const openAtFee = handle(openAtFeeRoute, async (context, { version, count, fingerprint, box: ref }) => {
  const choose = ({ catalog }: Player): PricedOrder[] => {
    const box = catalog.findByRef(ref);
    if (box?.kind !== 'box') throw outdated();
    return [{ box, count, fingerprint }];
  };
  const done = await open(context.game, context.actor, choose, `at-${version}:${ref}:${count}:${fingerprint}`);
  const behind = await refreshed(context, done.player, ref);
  return { ...revealScreen(context, done), behind };
});
