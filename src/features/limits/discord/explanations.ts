import { explain } from '../../../discord/feature.ts';
import { LINKS } from '../../../discord/widgets/links.ts';
import { momentText, timeText } from '../../../discord/widgets/mentions.ts';
import { notice } from '../../../discord/widgets/notice.ts';
import { nameOf } from '../../../discord/widgets/things.ts';
import { paused } from '../../../engine/game/self-limits.ts';
import { overCap, stakesOf } from '../../../engine/game/stakes.ts';
import { lines, type Text } from '../../../messages/text.ts';
import { cartOf } from '../../cart/api.ts';
import { playerOf } from '../../player/api.ts';
import { capUnchanged, leftToday, limitsChanged, pausedForLonger } from '../api.ts';
import { say } from '../messages.ts';
import { money } from './status-view.ts';

// A trade can meet the other player's limits, which are their own business.
const NOT_FOR_THEM = notice(say.notForThem());

export const explanations = [
  explain(paused, async ({ userId, until }, { game, actor }) => {
    if (userId !== actor.userId) return NOT_FOR_THEM;
    const player = await playerOf(game, actor);
    const text = say.paused({ until: momentText(until) });
    return cartOf(player).lines.some(({ id }) => player.catalog.get(id).kind === 'box')
      ? notice(lines(text, say.boxesInCart()), LINKS.limits, LINKS.cart, LINKS.inventory)
      : notice(text, LINKS.limits, LINKS.inventory);
  }),
  explain(overCap, ({ player, currency, cap, wanted }, { actor }) => {
    if (player.userId !== actor.userId) return NOT_FOR_THEM;
    const of = (units: number): Text => money(player.catalog, currency, units);
    const left = of(leftToday(player, { currency, amount: cap }));
    const when = timeText(new Date(stakesOf(player).dayEndsMs));
    return notice(say.overCap({ wanted: of(wanted), cap: of(cap), left, when }), LINKS.limits, LINKS.cart);
  }),
  explain(capUnchanged, ({ player: { catalog }, currency, amount }) =>
    notice(
      amount === null
        ? say.noCapUnchanged({ currency: nameOf(catalog.get(currency)) })
        : say.capUnchanged({ cap: money(catalog, currency, amount) }),
      LINKS.limits,
    ),
  ),
  explain(limitsChanged, () => notice(say.limitsChanged(), LINKS.limits)),
  explain(pausedForLonger, ({ until }) => notice(say.pausedForLonger({ until: momentText(until) }), LINKS.limits)),
];
