import { defineMessages } from '../../messages/define.ts';

export const say = defineMessages('wallet', {
  balanceCommand: 'See what you have to spend',
  balanceTitle: "{player}'s balance",
  setAside: '🏷️ Set aside for market orders',

  dailyCommand: "Claim today's reward",
  dailyTitle: '🌅 Daily reward',
  received: 'You received **{reward}**.',
  perksAdded: '✨ Your perks added {bonus} of that.',
  streak: '🔥 {days, plural, one {# day} other {# days}} in a row!',
  rolesAdded: '🎖️ Your roles added {pay} of that.',
  streakAdded: '🎁 Your streak added {reward} of that.',
  streakCounted: 'Today counts towards your streak.',
  nextStreakReward:
    '{days, plural, =1 {Come back tomorrow for} other {Keep your streak for # more days to get}} **{reward}**.',
  needsRole: 'The daily reward here is for members with the role {roles}.',
  dailyReady: '/daily is ready.',
  nextDaily: 'Your next /daily is {when}.',
  dailySummary: 'Daily reward: {reward}',

  alreadyClaimed: "You have already claimed today's reward. Come back {when}.",
  noDaily: 'This shop has no daily reward. /help shows what it does have.',
  holdingFull: 'That could take your {thing} past the limit of 10^15 that one player can hold. Spend some first.',
  shortfall: 'You need {missing} more.',
  canSell: 'You have items to /sell.',
  canSellLater: 'Open boxes, and /sell your spares for some.',
  canWin: 'You can win some in /deal, at {table}.',
  canFind: 'See {product} in the shop.',
  canTopUp: '/topup has packs for play money.',
  noWayToMore: 'Choose something cheaper, or see /help for ways to get more.',
  inStats: 'Dailies',
});
