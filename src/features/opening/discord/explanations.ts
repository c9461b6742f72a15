import { refOf } from '../../../catalog/catalog.ts';
import { explain } from '../../../discord/feature.ts';
import { balanceLine } from '../../../discord/legacy/amounts.ts';
import { commitmentLine } from '../../../discord/legacy/commitment.ts';
import { oddsButton } from '../../../discord/legacy/odds.ts';
import { grouped, lines } from '../../../discord/legacy/text.ts';
import { nameOf } from '../../../discord/legacy/things.ts';
import { LINKS, productRoute } from '../../../discord/widgets/links.ts';
import { notice } from '../../../discord/widgets/notice.ts';
import { openButtons } from '../../../discord/widgets/open-buttons.ts';
import { feeNotAgreed, nothingToOpen, tooFewBoxes } from '../refusals.ts';
import { openSomeRoute } from './routes.ts';

export const explanations = [
  explain(nothingToOpen, () =>
    notice('You have none of those boxes left. Get more in /shop.', LINKS.shop, LINKS.boxes),
  ),
  explain(feeNotAgreed, async ({ box, count }, { game, actor }) => {
    const player = await game.player(actor);
    const ask = `Nothing was charged. To open ${nameOf(box)}, choose a price below.`;
    return {
      ...notice(lines(ask, balanceLine(player), commitmentLine(player))),
      rows: [openButtons(player, box, count), [oddsButton(box), LINKS.shop]],
    };
  }),
  explain(tooFewBoxes, ({ box, held, version }) => {
    const thing = refOf(box.id);
    const shop = { ...LINKS.shop, target: productRoute.to({ thing }) };
    if (held === 0) return notice(`You have no ${nameOf(box)} to open. Look for it in /shop.`, shop, LINKS.boxes);
    return notice(
      `You have only ${grouped(held)} of ${nameOf(box)}. Open those, or get more in /shop.`,
      {
        target: openSomeRoute.to({ version, count: held, box: thing }),
        label: `Open ${grouped(held)}`,
        style: 'success',
      },
      shop,
    );
  }),
];
