import { explain } from '../../../discord/feature.ts';
import { cardButton, LINKS } from '../../../discord/widgets/links.ts';
import { notice } from '../../../discord/widgets/notice.ts';
import { nameOf } from '../../../discord/widgets/things.ts';
import { cannotBeSold, previewChanged, previewSale, resaleChanged, tooFewToSell } from '../api.ts';
import { say } from '../messages.ts';
import { previewScreen } from './views.ts';

export const explanations = [
  explain(cannotBeSold, ({ thing }) => {
    const why = thing.kind === 'item' ? say.noResalePrice : say.notAnItem;
    return notice(why({ thing: nameOf(thing) }), LINKS.sell, LINKS.inventory);
  }),
  explain(tooFewToSell, ({ thing, held }) =>
    held === 0
      ? notice(say.noneToSell({ thing: nameOf(thing) }), LINKS.inventory)
      : notice(say.tooFewToSell({ thing: nameOf(thing), held }), cardButton(thing)),
  ),
  explain(resaleChanged, ({ thing }) => notice(say.resaleChanged({ thing: nameOf(thing) }), cardButton(thing))),
  explain(previewChanged, async ({ batch }, { game, actor, locale }) => ({
    ...previewScreen(await previewSale(game, actor, { batch }), locale, 0, say.previewChanged()),
    placement: 'in-place',
  })),
];
