import { defineMessages } from '../../messages/define.ts';

export const say = defineMessages('help', {
  command: 'Take the tour',
  title: '❔ Welcome to {shop}',
  topic:
    '{topic, select, start {Getting started} things {Your things} money {Getting more} together {Other players} fair {Fair play and privacy} other {Running the shop}}',
  pickTopic: 'More topics…',
  start: 'Press **Shop** and pick something. To get several things at once, fill your cart and check out.',
  things: 'All that you win is kept for you. An item stays in your collection even after you part with it.',
  money: 'See what you have, get more, and look back at every change.',
  chatPays:
    'Chatting pays **{goods}**, at most once in {seconds, plural, one {# second} other {# seconds}} and {perDay, plural, one {once} other {# times}} a day. Your messages are never read.',
  spawns:
    'When people are talking, prizes appear in {channel}. Everyone who presses **Claim** in time has the same chance.',
  together: 'See how you compare, and deal with each other.',
  fair: 'Every draw is settled by a secret that you can check afterwards. You can also cap your spending, or take a pause.',
  admin: 'Only admins see this. A change to the shop shows a preview first.',
  footer: 'It is all play money. The odds shown are the odds used, the same for everyone.',
});
