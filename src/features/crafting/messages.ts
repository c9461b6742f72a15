import { defineMessages } from '../../messages/define.ts';

export const say = defineMessages('crafting', {
  command: 'Make the item that you want, with no luck involved',
  itemOption: 'Which item',
  quantityOption: 'How many (default: 1)',
  isNew: 'new to you',

  craft: 'Craft · {cost}',
  craftAnother: 'Craft another · {cost}',
  pickItem: 'Craft one of these…',
  offer: 'Crafting one costs **{cost}**.',
  short: 'You need **{missing}** more.',
  title: '🛠️ Crafted',
  crafted: 'You crafted **{goods}** for **{cost}**.',
  craftedBefore: 'That button has already crafted **{goods}** for **{cost}**. Nothing more was spent.',
  firstOfItsKind: '🆕 It is new to your collection.',
  summary: 'Crafted {goods} for {cost}',

  nothingToCraft: 'Nothing can be crafted in this shop.',
  cannotBeCrafted: '{thing} cannot be crafted. /card shows where to find it.',
  retired: '{thing} has left the shop, and can no longer be crafted.',
  costChanged: 'The cost has changed since it was shown, so nothing was crafted.',
  inStats: 'Crafting',
});
