import { explain } from '../../../discord/feature.ts';
import { grouped } from '../../../discord/legacy/text.ts';
import { nameOf } from '../../../discord/legacy/things.ts';
import { cardButton, LINKS } from '../../../discord/widgets/links.ts';
import { notice } from '../../../discord/widgets/notice.ts';
import { cannotBeSold, previewChanged, resaleChanged, tooFewToSell } from '../rules.ts';
import { previewScreen } from './views.ts';

export const explanations = [
  explain(cannotBeSold, ({ thing }) => {
    const why =
      thing.kind === 'item'
        ? 'the shop has no price for it. You can /trade it, or discard it in /inventory.'
        : 'only items can. /sell suggests which.';
    return notice(`${nameOf(thing)} cannot be sold: ${why}`, LINKS.sell, LINKS.inventory);
  }),
  explain(tooFewToSell, ({ thing, held }) =>
    held === 0
      ? notice(`You have no ${nameOf(thing)} to sell. /inventory shows what you have.`, LINKS.inventory)
      : notice(`You have only ${grouped(held)} of ${nameOf(thing)}. Sell that many or fewer.`, cardButton(thing)),
  ),
  explain(resaleChanged, ({ thing }) =>
    notice(`${nameOf(thing)} now sells for another price, so it was not sold. Take another look.`, cardButton(thing)),
  ),
  explain(previewChanged, async ({ batch }, { game, actor }) => ({
    ...previewScreen(await game.player(actor), batch, 0, 'That has changed, so nothing was sold. Check it again.'),
    placement: 'in-place',
  })),
];
