import type { say } from '../../features/discarding/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const discarding: Translation<typeof say> = {
  discard: 'Jeter…',

  previewTitle: '🗑️ Vérifie avant de jeter',
  wouldDiscard: 'Tu jetterais **{goods}** sans rien recevoir en retour.',
  freesSlot: 'Cela libère son emplacement.',
  hint: 'L’objet reste dans ta /collection. Pour l’offrir plutôt à quelqu’un, utilise /trade.',
  confirm: 'Confirmer',
  cancel: 'Annuler',

  discardedTitle: '🗑️ C’est jeté',
  discarded: 'Tu as jeté **{goods}**.',
  summary: 'Jeté : {goods}',

  stackChanged: 'Tu n’en as plus le même nombre, donc rien n’a été perdu.',
};
