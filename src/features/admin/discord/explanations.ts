import { userMention } from 'discord.js';
import { explain } from '../../../discord/feature.ts';
import { LINKS } from '../../../discord/widgets/links.ts';
import { notice } from '../../../discord/widgets/notice.ts';
import { neverPlayed, notAdmin, notAPerson } from '../refusals.ts';

export const explanations = [
  explain(notAdmin, () =>
    notice("That needs the Manage Server permission or this shop's admin role. Ask an admin to do it.", LINKS.help),
  ),
  explain(notAPerson, () => notice('Bots do not play. Choose a person.')),
  explain(neverPlayed, ({ userId }) =>
    notice(`${userMention(userId)} has not played here yet, so holds nothing. /admin grant can start them off.`),
  ),
];
