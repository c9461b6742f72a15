import type { say } from '../../features/player/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const player: Translation<typeof say> = {
  startingKit: 'Kit de départ : {kit}',

  amountTooLarge: 'Cela dépasse la limite de 10^15 unités minimales. Essaie un montant plus petit.',
  badAmount:
    '{decimals, plural, =0 {Pour {thing}, il faut un nombre entier supérieur à 0, comme `3`.} one {Pour {thing}, il faut un nombre supérieur à 0, avec au plus # chiffre après la virgule, comme `7,5`.} other {Pour {thing}, il faut un nombre supérieur à 0, avec au plus # chiffres après la virgule, comme `7,5`.}} Réessaie.',
  outOfRange: 'Il faut un nombre entier de {least, number} à {most, number}. Réessaie.',
  busy: 'La boutique est débordée, et rien n’a été fait. Réessaie dans un instant.',
  tooFast:
    'La boutique est débordée : un joueur a droit à {actions, plural, one {# action} other {# actions}} en {seconds, plural, one {# seconde} other {# secondes}}. Rien n’a été fait. Réessaie dans un instant.',
  notYours: 'Ces boutons sont ceux d’un autre joueur. /{command} te donne les tiens.',
  outdated: 'Ce n’est plus à jour, donc rien n’a été fait. Reprends à partir d’ici.',
  noSuchName:
    '{wanted, select, box {Aucun coffre} currency {Aucune monnaie} item {Aucun objet} itemOrCurrency {Aucun objet ni aucune monnaie} leaderboard {Aucun classement} preset {Aucun modèle} product {Rien de ce qui est en vente} set {Aucune rareté ni aucun tag} tab {Aucun onglet} table {Aucune table} thing {Rien dans la boutique} other {Aucun moyen de paiement}} ne s’appelle « {typed} ». Choisis parmi les suggestions pendant la saisie.',
  whichName:
    '{wanted, select, box {Quel coffre} currency {Quelle monnaie} item {Quel objet} itemOrCurrency {Quel objet ou quelle monnaie} leaderboard {Quel classement} preset {Quel modèle} product {Quel élément en vente} set {Quelle rareté ou quel tag} tab {Quel onglet} table {Quelle table} thing {Quel élément} other {Quel moyen de paiement}} entends-tu par « {typed} » ? Réessaie avec son nom complet ou son ID :',
  namedCandidate: '- **{name}**',
  unclearAmount: '« {typed} » peut vouloir dire {large} ou {small}. Tape le montant voulu.',
  candidate: '- **{name}** ({id})',
  inStats: 'Kits de départ',
};
