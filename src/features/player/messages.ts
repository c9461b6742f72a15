import { defineMessages } from '../../messages/define.ts';

export const say = defineMessages('player', {
  startingKit: 'Starting kit: {kit}',

  amountTooLarge: 'That is past the limit of 10^15 smallest units. Try a smaller amount.',
  badAmount:
    '{decimals, plural, =0 {An amount of {thing} is a whole number above 0, such as `3`.} one {An amount of {thing} is a number above 0 with at most # decimal after a point, such as `7.5`.} other {An amount of {thing} is a number above 0 with at most # decimals after a point, such as `7.5`.}} Try again with one.',
  outOfRange: 'That needs a whole number from {least, number} to {most, number}. Try again with one.',
  busy: 'The shop is busy and nothing was done. Try again in a moment.',
  tooFast:
    'The shop is busy: one player gets {actions, plural, one {# action} other {# actions}} in {seconds, plural, one {# second} other {# seconds}}. Nothing was done. Try again in a moment.',
  notYours: 'Those buttons belong to another player. /{command} gives you your own.',
  outdated: 'That is out of date, so nothing was done. Carry on from here.',
  noSuchName:
    '{wanted, select, box {No box is called “{typed}”.} currency {No currency is called “{typed}”.} item {No item is called “{typed}”.} itemOrCurrency {No item or currency is called “{typed}”.} leaderboard {No leaderboard is called “{typed}”.} preset {No preset is called “{typed}”.} product {No thing for sale is called “{typed}”.} set {No rarity or tag is called “{typed}”.} tab {No tab is called “{typed}”.} table {No table is called “{typed}”.} thing {Nothing in the shop is called “{typed}”.} other {No way to pay for it is called “{typed}”.}} Pick from the suggestions as you type.',
  whichName:
    '{wanted, select, box {Which box did you mean by “{typed}”?} currency {Which currency did you mean by “{typed}”?} item {Which item did you mean by “{typed}”?} itemOrCurrency {Which item or currency did you mean by “{typed}”?} leaderboard {Which leaderboard did you mean by “{typed}”?} preset {Which preset did you mean by “{typed}”?} product {Which thing for sale did you mean by “{typed}”?} set {Which rarity or tag did you mean by “{typed}”?} tab {Which tab did you mean by “{typed}”?} table {Which table did you mean by “{typed}”?} thing {Which one did you mean by “{typed}”?} other {Which way to pay for it did you mean by “{typed}”?}} Try again with its full name or id:',
  namedCandidate: '- **{name}**',
  unclearAmount: '“{typed}” could mean {large} or {small}. Type the one that you mean.',
  candidate: '- **{name}** ({id})',
  inStats: 'Starting kits',
});
