import type { say } from '../../features/compare/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const compare: Translation<typeof say> = {
  command: 'Voir quels doublons échanger avec un autre joueur',
  userOption: 'Avec qui comparer',

  theirs:
    '{count, plural, =0 {**{user} n’a aucun doublon qui te manque**} one {**{user} a # doublon qui te manque**} other {**{user} a # doublons qui te manquent**}}',
  yours:
    '{count, plural, =0 {**Tu n’as aucun doublon qui manque à {user}**} one {**Tu as # doublon qui manque à {user}**} other {**Tu as # doublons qui manquent à {user}**}}',
  legend: '🌠 souhaité · 🆕 jamais possédé. Ce qui est verrouillé ou non échangeable n’apparaît pas.',
  swap: '**Échanger** lui propose {offered} contre {asked}.',
  request: '**Échanger** lui demande {asked}, sans rien en retour pour l’instant.',
  gift: '**Échanger** lui propose {offered} en cadeau.',
  standing: 'L’offre peut être acceptée aussitôt. D’ici là, tu peux la modifier ou l’annuler.',
  trade: 'Échanger',
  theirInventory: 'Son inventaire',
  changed: 'Les doublons ont changé, donc aucune offre n’a été faite. Les voici à jour.',

  self: 'Choisis un autre membre avec qui comparer.',
  neverPlayed: '{user} n’a pas encore joué ici, et n’a donc aucun doublon.',
};
