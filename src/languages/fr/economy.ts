import type { say } from '../../catalog/economy/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const economy: Translation<typeof say> = {
  endless: 'les joueurs peuvent gagner de l’argent à l’infini : {steps}.',
  endlessWithRetired:
    '{name} n’est plus dans la boutique, mais ses détenteurs gardent sa réduction. Avec elle, les joueurs peuvent gagner de l’argent à l’infini : {steps}.',
  profitEachTime: 'Soit un profit de {profit} à chaque fois.',
  profitAndReturn: 'Soit un profit de {profit} à chaque fois, et un taux de retour de {share, number, percent}.',
  profitEachRound: 'Soit un profit de {profit} à chaque cycle.',
  remedy:
    "Augmente un prix, baisse un gain, ou borne une étape avec 'limit', 'stock' ou 'perDay'. Pour le garder, mets 'allowProfit: true'",

  remedyInForms:
    'Augmente un prix, baisse un gain, ou fixe un stock ou une limite. Pour le garder, active « Autoriser le profit infini » dans /admin edit, sous « Kit, récompense et vente »',
  tooIntricateInForms:
    'a trop de conversions entre éléments pour vérifier que les joueurs ne peuvent pas gagner de l’argent à l’infini. Fixe plus de prix en argent, ou active « Autoriser le profit infini » dans /admin edit pour te passer de la vérification',
  tooIntricate:
    "a trop de conversions entre éléments pour vérifier que les joueurs ne peuvent pas gagner de l’argent à l’infini. Fixe plus de prix en argent, ou mets 'allowProfit: true' pour te passer de la vérification",
  tooIntricateWithRetired:
    '{name} n’est plus dans la boutique, mais ses détenteurs gardent sa réduction. Avec elle, il y a trop de conversions entre éléments pour vérifier que les joueurs ne peuvent pas gagner de l’argent à l’infini',

  step: '{action, select, buy {acheter {name} pour {cost}} buyAtDiscount {acheter {name} pour {cost} (avec la réduction de {discount})} craft {fabriquer {name} pour {cost}} topUp {acheter le pack {name} pour {cost}} play {jouer à {name} avec la meilleure stratégie pour {cost}} open {ouvrir {name}} sell {vendre {name}} use {utiliser {name}} other {recevoir {name}}} et obtenir {proceeds}{luck, select, chance { en moyenne} other {}}{meansCount, plural, =0 {} other { par {means}}}',
  opening: 'ouverture',
  using: 'utilisation',
  selling: 'vente',
  takingFallbacks: 'compensation des doublons',
  numberedStep: '({number, number}) {times, plural, =1 {une fois} other {# fois}}, {step}',
  moreSteps: 'et {count, plural, one {# autre étape} other {# autres étapes}}',

  money: '{figure} {name}',
  things: '{figure} × {name}',
  nothing: 'rien',
};
