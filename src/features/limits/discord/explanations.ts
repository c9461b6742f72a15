import { time } from 'discord.js';
import { explain } from '../../../discord/feature.ts';
import { moment } from '../../../discord/legacy/moment.ts';
import { nameOf } from '../../../discord/legacy/things.ts';
import { LINKS } from '../../../discord/widgets/links.ts';
import { notice } from '../../../discord/widgets/notice.ts';
import { paused } from '../../../engine/game/self-limits.ts';
import { overCap, stakesOf } from '../../../engine/game/stakes.ts';
import { Bundle } from '../../../kernel/bundle.ts';
import { capUnchanged, limitsChanged, pausedForLonger } from '../rules.ts';
import { money } from './status-view.ts';

// A trade can meet the other player's limits, which are their own business.
const NOT_FOR_THEM = notice('The other player cannot take boxes on these terms now. Try without the boxes.');

export const explanations = [
  explain(paused, ({ userId, until }, { actor }) => {
    if (userId !== actor.userId) return NOT_FOR_THEM;
    return notice(
      `⏸️ You chose to pause until ${moment(until)}, so boxes, top-ups and new deals are closed, and nothing was ` +
        'spent. You can still buy other things: take any boxes out of your cart first.',
      LINKS.limits,
      LINKS.cart,
      LINKS.inventory,
    );
  }),
  explain(overCap, ({ player, currency, cap, wanted }, { actor }) => {
    if (player.userId !== actor.userId) return NOT_FOR_THEM;
    const { today, dayEndsMs } = stakesOf(player);
    const of = (units: number): string => money(player.catalog, currency, units);
    const left = Math.max(0, cap - new Bundle(today.spent).get(currency));
    return notice(
      `🛡️ That would take ${of(wanted)}, and your daily cap of ${of(cap)} has ${of(left)} left, so nothing was spent. ` +
        `The count starts again ${time(new Date(dayEndsMs), 'R')}.`,
      LINKS.limits,
      LINKS.cart,
    );
  }),
  explain(capUnchanged, ({ player: { catalog }, currency, amount }) => {
    const cap = amount === null ? `no cap on ${nameOf(catalog.get(currency))}` : money(catalog, currency, amount);
    return notice(`You have already chosen ${cap}. To change that, give another amount.`, LINKS.limits);
  }),
  explain(limitsChanged, () =>
    notice('You have changed your limits since you were asked this, so nothing was done. Look again.', LINKS.limits),
  ),
  explain(pausedForLonger, ({ until }) =>
    notice(
      `You are already paused until ${moment(until)}, and a pause cannot be shortened. To extend it, give more days.`,
      LINKS.limits,
    ),
  ),
];
