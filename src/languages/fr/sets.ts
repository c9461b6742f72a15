import type { say } from '../../features/sets/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const sets: Translation<typeof say> = {
  reward: '🎁 Récompense : **{reward}**',
  rewardClaimed: '🏆 Sa récompense a été récupérée.',
  holding: 'Il faut un exemplaire de chaque objet en même temps : {held, number} / {all, number} pour l’instant.',
  ready: 'Le set est complet, et la récompense est prête.',
  consumes: 'La récupérer prend un exemplaire de chaque objet. Ils restent dans l’album.',
  claim: 'Récupérer la récompense',
  seeSet: 'Voir le set',
  seeReward: 'Récompense : {set}',

  finished: '🏆 Tu as complété {sets} !',
  finishedWithReward: '🏆 Tu as complété {sets} ! Une récompense t’attend.',
  claimedTitle: '🏆 Le set {set} est complet',
  received: 'Tu as reçu **{reward}**.',
  taken: 'Tu as remis {count, plural, one {# objet} other {# objets, un de chaque}}.',
  summary: 'Set {set} complété : {reward}',

  alreadyClaimed: 'Tu as déjà récupéré la récompense du set {set}. Chaque set ne rapporte qu’une fois.',
  incomplete: 'La récompense du set {set} demande un exemplaire de chaque objet en même temps. Il te manque {items}.',
  changed: 'La récompense du set {set} a changé depuis cet affichage, donc rien n’a été récupéré.',
  inStats: 'Récompenses de sets',
};
