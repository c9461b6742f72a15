import { refOf } from '../../../catalog/catalog.ts';
import { explain } from '../../../discord/feature.ts';
import { balanceLine } from '../../../discord/widgets/amounts.ts';
import { commitmentLine } from '../../../discord/widgets/commitment.ts';
import { LINKS, productRoute } from '../../../discord/widgets/links.ts';
import { notice } from '../../../discord/widgets/notice.ts';
import { oddsButton } from '../../../discord/widgets/odds.ts';
import { openButtons } from '../../../discord/widgets/open-buttons.ts';
import { nameOf } from '../../../discord/widgets/things.ts';
import { lines } from '../../../messages/text.ts';
import { playerOf } from '../../player/api.ts';
import { feeNotAgreed, nothingToOpen, tooFewBoxes } from '../api.ts';
import { say } from '../messages.ts';
import { openSomeRoute } from './routes.ts';

export const explanations = [
  explain(nothingToOpen, () => notice(say.nothingToOpen(), LINKS.shop, LINKS.boxes)),
  explain(feeNotAgreed, async ({ box, count }, { game, actor }) => {
    const player = await playerOf(game, actor);
    const ask = say.choosePrice({ box: nameOf(box) });
    return {
      ...notice(lines(ask, balanceLine(player), commitmentLine(player))),
      rows: [openButtons(player, box, count), [oddsButton(box), LINKS.shop]],
    };
  }),
  explain(tooFewBoxes, ({ box, held, version }) => {
    const thing = refOf(box.id);
    const shop = { ...LINKS.shop, target: productRoute.to({ thing }) };
    if (held === 0) return notice(say.noneHeld({ box: nameOf(box) }), shop, LINKS.boxes);
    return notice(
      say.tooFewHeld({ held, box: nameOf(box) }),
      {
        target: openSomeRoute.to({ version, count: held, box: thing }),
        label: say.openThose({ count: held }),
        style: 'success',
      },
      shop,
    );
  }),
];
