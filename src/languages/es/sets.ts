import type { say } from '../../features/sets/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const sets: Translation<typeof say> = {
  reward: '🎁 Recompensa: **{reward}**',
  rewardClaimed: '🏆 Su recompensa ya se reclamó.',
  holding: 'Hace falta tener uno de cada objeto a la vez: ahora hay {held, number} / {all, number}.',
  ready: 'El set está completo, y la recompensa está lista.',
  consumes: 'Reclamarla consume uno de cada objeto. Seguirán en el álbum.',
  claim: 'Reclamar recompensa',
  seeSet: 'Ver el set',
  seeReward: 'Recompensa: {set}',

  finished: '🏆 ¡Completaste {sets}!',
  finishedWithReward: '🏆 ¡Completaste {sets}! Te espera una recompensa.',
  claimedTitle: '🏆 Set completo: {set}',
  received: 'Recibiste **{reward}**.',
  taken: 'Entregaste {count, plural, one {# objeto} other {# objetos, uno de cada}}.',
  summary: 'Set {set} completado: {reward}',

  alreadyClaimed: 'Ya reclamaste la recompensa de {set}. Cada set la da una sola vez.',
  incomplete: 'Para la recompensa de {set} hace falta tener uno de cada objeto a la vez. No tienes {items}.',
  changed: 'La recompensa de {set} cambió desde que se mostró esto, así que no se reclamó nada.',
  inStats: 'Recompensas de sets',
};
