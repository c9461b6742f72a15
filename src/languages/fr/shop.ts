import type { say } from '../../features/shop/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const shop: Translation<typeof say> = {
  shopCommand: 'Parcourir ce qui est en vente',
  tabOption: 'Quel onglet de la boutique',

  tab: '{tab, select, boxes {Coffres} items {Objets} upgrades {Améliorations} pets {Familiers} other {Jeux de hasard}}',
  welcome: '🎁 Bienvenue ! Tu commences avec {kit}.',
  discount: '🏷️ Les prix incluent ta réduction de {percent}.',
  onlyDeals: 'Le banquier t’attend dans /deal.',
  emptyTab: 'Rien n’est en vente ici pour le moment.',
  petsHint: 'Un seul familier est actif à la fois, et ce sont ses avantages qui comptent.',
  gamblingHint: 'Paie le prix et découvre ton lot aussitôt. Aucune réduction ne s’applique.',
  noPerks: 'Aucun avantage',
  odds: 'Taux : {odds}',
  draws: '{draws, plural, one {# tirage} other {# tirages}}',
  use: 'Effet : {effects}',
  held: 'Tu en as {count, number}',
  nextPerks: 'Ensuite : {perks}',
  owned: 'Déjà à toi',
  topLevel: 'Niveau max',
  nextLevelUnsold: 'Niveau suivant pas en vente',
  pickProduct: 'Choisir quoi acheter…',
  pickGamblingBox: 'Tenter un jeu de hasard…',
  cart: 'Panier ({count, number})',

  price: 'Prix',
  yours: 'À toi',
  youOwn: 'Tu possèdes',
  lockedPrice: 'Son prix comprend un objet verrouillé. Déverrouille-le dans /inventory.',
  noSlot:
    'Tu n’as pas la place. Libère {over, plural, one {# emplacement} other {# emplacements}} dans /inventory. Vendre ou jeter tous les exemplaires d’un objet libère son emplacement.',
  back: 'Retour',
  addToCart: 'Ajouter au panier',
  addSeveral: 'Ajouter ×{quantity, number}',
  otherAmount: 'Autre quantité…',
  buyNow: 'Acheter',
  bought: '✅ Tu as acheté {goods} pour **{total}**. Reçu n° {number, number, ::group-off}.',
  alreadyBought: '✅ Tu as déjà acheté {goods} pour **{total}**. Reçu n° {number, number, ::group-off}.',
  notOnSale: 'Ce n’est pas en vente en ce moment. Voici ce qui l’est.',

  beforeSeason: '{offer} sera en vente {when}. /shop montre ce qui l’est déjà.',
  afterSeason: '{offer} n’est plus en vente. /shop montre ce qui l’est en ce moment.',
  roleRequired: 'Il faut le rôle {role} pour acheter {offer}. Demande à un admin comment l’obtenir.',
  overLimit:
    '{left, plural, =0 {{offer} a une limite de {limit, number} par joueur, et tu l’as atteinte.} other {{offer} a une limite de {limit, number} par joueur, et tu peux encore en acheter #.}}',
  outOfStock: '{left, plural, =0 {{offer} est en rupture de stock.} other {Il ne reste que # × {offer} en stock.}}',
  buyFewer: 'Achètes-en moins.',
  buyFewerOrComeBack: 'Achètes-en moins, ou reviens {when}.',
  comeBack: 'Reviens {when}.',
  frontTitle: '🏪 {shop}',

  buyAndOpen: 'Acheter et ouvrir',
  chooseAnotherPack: 'Choisis un autre pack dans /topup.',
  chooseAnother: 'Choisis autre chose dans /shop.',
};
