import { decimalsOf } from '../../../catalog/model.ts';
import { explain } from '../../../discord/feature.ts';
import { notYours, tooFast } from '../../../discord/refusals.ts';
import { clip, counted, grouped, lines, plain } from '../../../discord/text.ts';
import { balanceLine } from '../../../discord/widgets/amounts.ts';
import { LINKS } from '../../../discord/widgets/links.ts';
import { unclearName } from '../../../discord/widgets/lookup.ts';
import { notice } from '../../../discord/widgets/notice.ts';
import { nameOf } from '../../../discord/widgets/things.ts';
import { busy, outdated, outOfRange } from '../../../engine/game/refusals.ts';
import { badAmount } from '../../../engine/game/typed-amount.ts';

/** The public screens that a spectator can have for themselves with one command. */
const WATCHED = ['deal', 'collection', 'leaderboard'] as const;

/** The refusals that any feature can meet. */
export const explanations = [
  explain(badAmount, ({ thing, fault }) => {
    if (fault === 'too-large') return notice('That is past the limit of 10^15 smallest units. Try a smaller amount.');
    const decimals = decimalsOf(thing);
    const form =
      decimals === 0
        ? 'a whole number above 0, such as `3`'
        : `a number above 0 with at most ${counted(decimals, 'decimal')} after a point, such as \`7.5\``;
    return notice(`An amount of ${nameOf(thing)} is ${form}. Try again with one.`);
  }),
  explain(busy, () => notice('The shop is busy and nothing was done. Try again in a moment.')),
  explain(notYours, ({ route }, { features }) => {
    const feature = features.find(({ handlers }) => handlers?.some((handler) => handler.route.name === route));
    const command = WATCHED.find((name) => feature?.commands?.some(({ path }) => path === name)) ?? 'shop';
    return notice(`Those buttons belong to another player. /${command} gives you your own.`, LINKS[command]);
  }),
  explain(outOfRange, ({ least, most }) =>
    notice(`That needs a whole number from ${grouped(least)} to ${grouped(most)}. Try again with one.`),
  ),
  explain(outdated, async (_facts, { game, actor }) =>
    notice(
      lines('That is out of date, so nothing was done. Carry on from here.', balanceLine(await game.player(actor))),
      LINKS.shop,
      LINKS.inventory,
      LINKS.help,
    ),
  ),
  explain(tooFast, ({ actions, seconds }) =>
    notice(
      `The shop is busy: one player gets ${actions} actions in ${seconds} seconds. Nothing was done. Try again in a moment.`,
    ),
  ),
  explain(unclearName, ({ typed, noun, candidates }) => {
    const quoted = `“${plain(clip(typed, 80))}”`;
    if (candidates.length === 0) {
      return notice(`No ${noun} is called ${quoted}. Pick from the suggestions as you type.`, LINKS.shop);
    }
    const list = candidates.map(({ id, name }) => `- **${plain(name)}** (\`${id}\`)`);
    return notice(lines(`Which ${noun} did you mean by ${quoted}? Try again with its full name or id:`, ...list));
  }),
];
