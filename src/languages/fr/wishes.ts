import type { say } from '../../features/wishes/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const wishes: Translation<typeof say> = {
  group: 'Tenir la liste de ce que tu espères trouver',
  addCommand: 'Souhaiter un objet, un familier ou un coffre',
  addOption: 'Quoi souhaiter',
  removeCommand: 'Enlever quelque chose de ta liste de souhaits',
  removeOption: 'Quel souhait',
  listCommand: 'Voir ta liste de souhaits, et activer ou désactiver ses mentions',

  title: '🌠 Ta liste de souhaits',
  added: '{thing} est maintenant dans ta liste de souhaits.',
  removed: '{thing} n’est plus dans ta liste de souhaits.',
  empty: 'Tu n’as aucun souhait. Fais-en un avec /wish add, ou appuie sur **Souhaiter** sous une /card.',
  uses: 'Les souhaits sont signalés quand tu ouvres un coffre, et passent en premier dans /compare. Ils ne changent pas les taux.',
  mentionsOn: '🔔 Tu reçois une mention quand l’un d’eux apparaît en spawn.',
  mentionsOff: '🔕 Tu ne reçois pas de mention quand l’un d’eux apparaît en spawn.',
  count: '{count, number} / {most, number} souhaits',
  retired: 'n’est plus dans la boutique',
  pickToRemove: 'Enlever un souhait…',
  turnOff: 'Désactiver les mentions',
  turnOn: 'Activer les mentions',
  wish: 'Souhaiter',
  remove: 'Enlever le souhait',

  wishers: '🌠 Dans les souhaits de {count, plural, one {# joueur} other {# joueurs}}.',
  calling: '🌠 Dans les souhaits de {wishers}',
  howToStop: '/wish list permet de désactiver ces mentions.',

  addedSummary: 'Souhait ajouté : {thing}',
  removedSummary: 'Souhait enlevé : {thing}',

  unwishable: 'Tu ne peux pas souhaiter {thing}. Choisis un objet, un familier ou un coffre.',
  alreadyWished: '{thing} est déjà dans ta liste de souhaits.',
  notWished: '{thing} n’est pas dans ta liste de souhaits.',
  tooMany: 'Ta liste a atteint la limite de {most, plural, one {# souhait} other {# souhaits}}. Enlèves-en d’abord un.',
};
