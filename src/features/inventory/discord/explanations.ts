import { userMention } from 'discord.js';
import { explain } from '../../../discord/feature.ts';
import { counted, grouped } from '../../../discord/legacy/text.ts';
import { nameOf } from '../../../discord/legacy/things.ts';
import { cardButton, LINKS } from '../../../discord/widgets/links.ts';
import { notice } from '../../../discord/widgets/notice.ts';
import { itemLocked } from '../../../engine/game/locks.ts';
import { noRoom } from '../../../engine/game/slots.ts';

export const explanations = [
  explain(itemLocked, ({ thing }) =>
    notice(
      `${nameOf(thing)} is locked, so it was not spent. Unlock it in /inventory first.`,
      cardButton(thing),
      LINKS.inventory,
    ),
  ),
  explain(noRoom, ({ used, total, userId }, { actor }) => {
    const need = `That does not fit: it would take ${counted(used, 'slot')}`;
    if (userId !== actor.userId) {
      return notice(`${need}, and ${userMention(userId)} has ${grouped(total)}. Ask them to make room first.`);
    }
    const advice = 'Sell or discard all of one item in /inventory to free its slot, or look for more slots in /shop.';
    return notice(`${need}, and you have ${grouped(total)}. ${advice}`, LINKS.inventory, LINKS.shop);
  }),
];
