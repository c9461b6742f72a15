import { defineMessages } from '../../messages/define.ts';

export const say = defineMessages('compare', {
  command: 'See which spares you and another player could swap',
  userOption: 'Whom to compare with',

  theirs:
    '{count, plural, =0 {**{user} has no spares that you lack**} one {**{user} has # spare that you lack**} other {**{user} has # spares that you lack**}}',
  yours:
    '{count, plural, =0 {**You have no spares that {user} lacks**} one {**You have # spare that {user} lacks**} other {**You have # spares that {user} lacks**}}',
  legend: '🌠 wished for · 🆕 never held. Locked and untradable things are left out.',
  swap: '**Trade** offers your {offered} for their {asked}.',
  request: '**Trade** asks for their {asked}, with nothing in return yet.',
  gift: '**Trade** offers your {offered} as a gift.',
  standing: 'They can accept it at once. Until they do, you can change or withdraw it.',
  trade: 'Trade',
  theirInventory: 'Their inventory',
  changed: 'The spares have changed, so no offer was made. This is how they stand now.',

  self: 'Pick another member to compare with.',
  neverPlayed: '{user} has not played here yet, and so has no spares.',
});
