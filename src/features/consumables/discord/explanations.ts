import { roleMention } from 'discord.js';
import { explain } from '../../../discord/feature.ts';
import { grouped } from '../../../discord/legacy/text.ts';
import { nameOf } from '../../../discord/legacy/things.ts';
import { LINKS } from '../../../discord/widgets/links.ts';
import { notice } from '../../../discord/widgets/notice.ts';
import { notUsable, oneIsEnough, roleAlreadyHeld, roleBlocked, rolesUnreachable, tooFewToUse } from '../refusals.ts';
import { obstacleText } from './views.ts';

export const explanations = [
  explain(notUsable, ({ thing }) =>
    thing.kind === 'box'
      ? notice(`${nameOf(thing)} is a box. Open it with /open.`, LINKS.boxes)
      : notice(`${nameOf(thing)} is not something to use up. /use suggests what you have that is.`, LINKS.inventory),
  ),
  explain(tooFewToUse, ({ item, held }) =>
    held === 0
      ? notice(`You have no ${nameOf(item)}. Look for one in /shop.`, LINKS.shop, LINKS.inventory)
      : notice(`You have only ${grouped(held)} of ${nameOf(item)}. Use that many or fewer.`, LINKS.inventory),
  ),
  explain(roleBlocked, ({ item, roleId, obstacle }) =>
    notice(`${nameOf(item)} was not used up. ${obstacleText(obstacle, roleId)}`, LINKS.inventory),
  ),
  explain(roleAlreadyHeld, ({ item, roleId }) =>
    notice(
      `You already have ${roleMention(roleId)}, so ${nameOf(item)} was not used up. Keep it for when you need it.`,
      LINKS.inventory,
    ),
  ),
  explain(oneIsEnough, ({ item }) =>
    notice(`${nameOf(item)} gives its role for good, so more would be wasted. Use just one.`, LINKS.inventory),
  ),
  explain(rolesUnreachable, () =>
    notice('Discord is not answering about roles, so nothing was used up. Try again in a minute.', LINKS.inventory),
  ),
];
