import type { say } from '../../features/sets/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const sets: Translation<typeof say> = {
  reward: '🎁 Recompensa: **{reward}**',
  rewardClaimed: '🏆 A recompensa já foi resgatada.',
  holding: 'É preciso ter um de cada item ao mesmo tempo: agora são {held, number} / {all, number}.',
  ready: 'O set está completo, e a recompensa está pronta.',
  consumes: 'O resgate consome um de cada item. Eles continuam no álbum.',
  claim: 'Resgatar recompensa',
  seeSet: 'Ver o set',
  seeReward: 'Recompensa: {set}',

  finished: '🏆 Você completou {sets}!',
  finishedWithReward: '🏆 Você completou {sets}! Tem recompensa esperando.',
  claimedTitle: '🏆 Set completo: {set}',
  received: 'Você recebeu **{reward}**.',
  taken: 'Você entregou {count, plural, =1 {# item} other {# itens, um de cada}}.',
  summary: 'Completou {set} e ganhou {reward}',

  alreadyClaimed: 'Você já resgatou a recompensa de {set}. Cada set paga uma vez só.',
  incomplete: 'A recompensa de {set} exige ter um de cada item ao mesmo tempo. Você está sem {items}.',
  changed: 'A recompensa de {set} mudou desde que isto foi mostrado, então nada foi resgatado.',
  inStats: 'Recompensas de sets',
};
