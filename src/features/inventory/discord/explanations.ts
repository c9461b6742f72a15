import { explain } from '../../../discord/feature.ts';
import { cardButton, LINKS } from '../../../discord/widgets/links.ts';
import { userText } from '../../../discord/widgets/mentions.ts';
import { notice } from '../../../discord/widgets/notice.ts';
import { nameOf } from '../../../discord/widgets/things.ts';
import { itemLocked } from '../../../engine/game/locks.ts';
import { noRoom } from '../../../engine/game/slots.ts';
import { say } from '../messages.ts';

export const explanations = [
  explain(itemLocked, ({ thing }) =>
    notice(say.itemLocked({ thing: nameOf(thing) }), cardButton(thing), LINKS.inventory),
  ),
  explain(noRoom, ({ used, total, userId }, { actor }) =>
    userId === actor.userId
      ? notice(say.noRoom({ used, total, over: used - total }), LINKS.inventory, LINKS.shop)
      : notice(say.othersNoRoom({ used, total, user: userText(userId) })),
  ),
];
