import { defineMessages } from '../../messages/define.ts';

export const say = defineMessages('leaderboard', {
  command: 'See who leads this server',
  boardOption: 'A currency, Collection, a stat or Best deal',
  title: '🏆 Leaderboard · {board}',
  rankBy: 'Rank by…',

  collection: 'Collection',
  bestDeal: 'Best deal',
  bestDealIn: 'Best deal in {currency}',
  meaning:
    '{kind, select, currency {The largest balances} collection {The most different items collected} stat {The highest totals over all items held} other {The largest payouts of one game}}',
  meaningAsCounted:
    '{kind, select, currency {The largest balances} collection {The most different items collected} stat {The highest totals over all items held} other {The largest payouts of one game}}, as counted {when}',

  rank: '#{rank, number}',
  place: '{rank} {player} · **{score}**',
  collected: '{count, number} / {total, number}',
  nobody: 'Nobody is ranked yet.',
  ownPlace: '{player} is **#{rank, number}** with {score}.',
  unranked: '{player} is not on this board yet.',
  wayIn:
    '{kind, select, currency {/daily and /sell add to a balance.} collection {Open a box from /shop.} stat {Find items that have it in /shop.} other {Play a game of /deal.}}',
});
