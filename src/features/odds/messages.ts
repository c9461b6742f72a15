import { defineMessages } from '../../messages/define.ts';

export const say = defineMessages('odds', {
  command: "See a box's exact odds, and your own pity",
  boxOption: 'Which box',
  notOnSale: 'not on sale',

  title: '{box} · Odds',
  intro: 'Exact chances for each draw. A box has {draws, plural, one {# draw} other {# draws}}.',
  boosterIntro: 'Exact chances. A box has {draws, plural, one {# draw} other {# draws}}, in the order below.',
  saleOver: 'It is no longer sold. Any that you own still open with these odds.',
  saleBegins: 'On sale from {when}.',
  saleEnds: 'On sale until {when}. Any that you own still open afterwards.',
  seeInShop: 'See in shop',

  withPity: '{chance} with pity',
  nextDraw: 'your next draw {chance}',
  longRun: '{chance} in the long run',
  unranked: 'Prizes with no rarity **{chance}**',
  nothing: 'Nothing **{chance}**',

  perBoxHeading: '### In one box',
  perBox: '{rarity} **{chance}** · {mean} a box',
  beforePity: 'The chance of at least one, and the mean number, before pity.',
  slotHeading: '**Draw {first, number}**',
  slotsHeading: '**Draws {first, number} to {last, number}**, each',
  drawsHeading: '### Draw by draw',
  specialHeading: '### ✨ {name}',
  special: '**{chance}** of boxes hold this instead. It has no pity, and leaves your counters as they are.',
  bonus: '🎁 Every box also gives **{bonus}**.',
  newFirst:
    '🆕 New first: once the rarity is drawn, you get something that you have never held, while there is any. The chances below are for when there is none.',
  boosterPrizes: 'The chance of at least one in a box, before pity:',

  pityHeading: '### Pity',
  slotPity: 'This pity counts only {draws, plural, one {this draw} other {these # draws}} of each box.',
  hardPity: '{rarity} or rarer is certain by draw {hard, number}.',
  softPity: '{rarity} or rarer gains {step} points a draw from draw {from, number}.',
  softAndHardPity:
    '{rarity} or rarer gains {step} points a draw from draw {from, number}, and is certain by draw {hard, number}.',
  misses: '> You: **{misses, plural, one {# draw} other {# draws}}** without one',
  guaranteed: '{left, plural, =1 {guaranteed **next draw**} other {guaranteed within **#**}}',
  sharedCounters: 'Your counters are shared with {boxes}.',
  countersCarryOver: 'Your counters carry over to later banners of its group.',

  featuredHeading: '### Featured',
  featured: '⭐ {names}: {share} of {rarity} drops.',
  featuredAfterMiss: '⭐ {names}: {share} of {rarity} drops, and certain after a miss.',
  featuredNext: '> You: your next {rarity} is **sure to be featured**',
});
