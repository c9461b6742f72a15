import { defineMessages } from '../../messages/define.ts';

export const say = defineMessages('sets', {
  reward: '🎁 Reward: **{reward}**',
  rewardClaimed: '🏆 Its reward has been claimed.',
  holding: 'It needs one of each item at the same time: {held, number} / {all, number} held now.',
  ready: 'The set is complete, and the reward is ready.',
  consumes: 'Claiming takes one of each item. They stay in the album.',
  claim: 'Claim reward',
  seeSet: 'See the set',
  seeReward: 'Reward: {set}',

  finished: '🏆 You have finished {sets}!',
  finishedWithReward: '🏆 You have finished {sets}! A reward is waiting.',
  claimedTitle: '🏆 {set} is complete',
  received: 'You received **{reward}**.',
  taken: 'You handed in {count, plural, one {# item} other {# items, one of each}}.',
  summary: 'Completed {set} for {reward}',

  alreadyClaimed: 'You have already claimed the reward for {set}. Each set pays once.',
  incomplete: 'The reward for {set} needs one of each item at the same time. You lack {items}.',
  changed: 'The reward for {set} has changed since this was shown, so nothing was claimed.',
  inStats: 'Set rewards',
});
