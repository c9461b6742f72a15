import { defineMessages } from '../../messages/define.ts';

export const say = defineMessages('wishes', {
  group: 'Keep a list of what you hope to find',
  addCommand: 'Wish for an item, a pet or a box',
  addOption: 'What to wish for',
  removeCommand: 'Take something off your wishlist',
  removeOption: 'Which wish',
  listCommand: 'See your wishlist, and turn its mentions on or off',

  title: '🌠 Your wishlist',
  added: 'You now wish for {thing}.',
  removed: '{thing} is off your wishlist.',
  empty: 'You have no wishes. Make one with /wish add, or press **Wish** on any /card.',
  uses: 'Wishes are marked when you open a box, and come first in /compare. They do not change the odds.',
  mentionsOn: '🔔 You are mentioned when one spawns.',
  mentionsOff: '🔕 You are not mentioned when one spawns.',
  count: '{count, number} / {most, number} wishes',
  retired: 'no longer in the shop',
  pickToRemove: 'Remove a wish…',
  turnOff: 'Turn mentions off',
  turnOn: 'Turn mentions on',
  wish: 'Wish',
  remove: 'Remove the wish',

  wishers: '🌠 {count, plural, one {# player wishes} other {# players wish}} for this.',
  calling: '🌠 Wished for by {wishers}',
  howToStop: '/wish list turns these mentions off.',

  addedSummary: 'Wished for {thing}',
  removedSummary: 'Stopped wishing for {thing}',

  unwishable: 'You cannot wish for {thing}. Pick an item, a pet or a box.',
  alreadyWished: '{thing} is already on your wishlist.',
  notWished: '{thing} is not on your wishlist.',
  tooMany: 'Your wishlist has reached the limit of {most, plural, one {# wish} other {# wishes}}. Remove one first.',
});
