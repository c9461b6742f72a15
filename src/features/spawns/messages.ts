import { defineMessages } from '../../messages/define.ts';

export const say = defineMessages('spawns', {
  command: 'Post a spawn in this channel now',
  posted: '✨ A spawn is posted in this channel.',

  noChannel: 'To have chat bring more by itself, choose a **spawn-channel** in /admin settings.',
  title: '✨ Something has appeared!',
  invitation: 'Press **Claim** for a chance at it. Speed does not count: the draw is {when}.',
  committed: 'The prize and the draw are settled by a secret with this commitment:',
  claim: 'Claim',

  enteredTitle: '🎟️ You are in the draw',
  enteredBeforeTitle: '🎟️ You are already in the draw',
  entered:
    '{claims, plural, one {Yours is the only claim so far.} other {There are # claims so far, each with the same chance.}} The spawn will show who won. Draw: {when}',
  ticket: 'Your ticket, which the proof will list: {ticket}',

  wonTitle: '🎉 Claimed!',
  won: '{claims, plural, one {{winner} made the only claim, and gets it.} other {{winner} won the draw among # claims.}}',
  winningTicket: 'Winning ticket: {ticket}',
  goneTitle: '💨 It got away',
  gone: 'Nobody claimed it in time. Keep talking, and another will come.',

  proof: 'Proof',
  proofTitle: '⚖️ Proof of this spawn',
  proofHow:
    'This file replays the prize and the draw among {claims, plural, one {# ticket} other {# tickets}}. If you claimed, look for your ticket in it. To check it:',
  unpack: 'Unpack the file first.',

  summary: 'Won a spawn: {goods}',
  received: 'You received **{goods}**.',

  noSpawns: 'This shop has no spawns. Choose a box for them under **Spawns** in /admin edit.',
  blank: 'The box drew nothing this time, so nothing was posted. Try again.',
  over: 'This spawn is over. Keep talking, and another will come.',
  full: 'This spawn has reached the limit of {most, plural, one {# claim} other {# claims}}. Look out for the next one!',
  inStats: 'Spawns',
});
