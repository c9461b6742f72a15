import type { say } from '../../features/cart/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const cart: Translation<typeof say> = {
  buyCommand: 'Ajouter quelque chose à ton panier',
  itemOption: 'Quoi acheter',
  quantityOption: 'Combien (1 par défaut)',
  payOption: 'Avec quoi payer, s’il y a le choix',
  cartCommand: 'Voir et modifier ton panier',
  checkoutCommand: 'Payer tout ton panier',

  atLevel: '{name} (niveau {level, number})',
  several: '{quantity, number} × {name}',
  pricedLine: '{quantity, number} × {name} à {price}',
  pricedLineWithTotal: '{quantity, number} × {name} à {price} = {total}',
  freeLine: '{quantity, number} × {name} gratuitement',
  unsoldLine:
    '{why, select, owned {déjà à toi ; enlève cette ligne pour payer} pastTop {au-delà du niveau max ; enlève cette ligne pour payer} other {n’est plus en vente ; enlève cette ligne pour payer}}',

  title: '🛒 Ton panier',
  empty: 'Ton panier est vide. Choisis quelque chose dans /shop.',
  repriced: 'Un prix a changé depuis ton dernier passage. Voici le nouveau total.',
  paused: '⏸️ Tu as choisi de faire une pause : enlève les coffres de ce panier pour pouvoir le payer.',
  total: 'Total : **{total}**',
  lowerQuantity: 'Le total dépasse ce qu’on peut posséder. Baisse une quantité.',
  discount: 'Les prix incluent ta réduction de {percent}.',
  overflow: 'Il faudrait {used, plural, one {# emplacement} other {# emplacements}}, et tu en as {total, number}.',
  pickLine: 'Modifier ou enlever une ligne…',
  lineChoice: '{quantity, number} × {price}',
  unsoldChoice: 'N’est plus en vente',
  checkout: 'Payer',
  keepShopping: 'Continuer mes achats',
  clear: 'Vider',
  oddsOf: 'Taux : {box}',
  oneFewer: '−1',
  oneMore: '+1',
  setQuantity: 'Quantité…',
  remove: 'Enlever',
  quantityTitle: 'Combien ?',
  quantityLabel: 'Quantité',
  quantityRange: 'De 1 à {most, number}',

  receiptTitle: '🧾 Reçu n° {number, number, ::group-off}',
  thanks: 'Merci, {player} !',
  balanceNow: 'Solde actuel : {balance}',
  balanceThen: 'Solde d’alors : {balance}',
  openAll: 'Tout ouvrir',
  summary: 'Achat : {goods} pour {total}',

  cartChanged: 'Ton panier a changé depuis ce message.',
  nothingCharged: 'Rien n’a été débité.',
  cartEmpty: 'Ton panier est vide. Choisis d’abord quelque chose dans /shop.',
  notForSale: '{thing} n’est pas en vente à ce prix en ce moment. /shop montre ce qui l’est.',
  lineUnsold: 'Rien n’a été débité. Choisis la ligne qui ne peut pas être achetée, et enlève-la.',
  soldAsPack: '{pack} est un pack, qui ne va pas dans le panier. Cherche-le dans /topup.',
  paidWhenOpened: '{box} ne va pas dans le panier : tu paies à l’ouverture, avec /open.',
  goToBox: 'Y aller',
  droppedBy: '{thing} n’est pas en vente, mais peut tomber dans {box}.',
  currencyNotInShop: 'La monnaie {thing} n’est pas en vente. /balance montre comment en obtenir.',
  itemNotInShop:
    '{thing} n’est pas en vente, et ne tombe dans aucun coffre en vente. Un autre joueur peut en avoir à échanger avec /trade.',
  notInShop: '{thing} n’est pas en vente. /shop montre ce qui l’est.',
  shownPriceGone: '{thing} n’est plus à ce prix, donc rien n’a été débité. Jettes-y un nouveau coup d’œil.',
  seePrice: 'Voir le prix',
  pastTopLevel:
    '{inCart, plural, =0 {{thing} va jusqu’au niveau {top, number}, et tu en es au niveau {held, number}.} other {{thing} va jusqu’au niveau {top, number}, et tu en es au niveau {held, number}, avec # de plus dans ton panier.}}',
  onlyOnePet:
    '{inCart, plural, =0 {{thing} est un familier : tu ne peux en avoir qu’un exemplaire.} other {{thing} est un familier : tu ne peux en avoir qu’un exemplaire, et ton panier en contient #.}}',
  petAlreadyOwned:
    '{inCart, plural, =0 {{thing} est un familier : tu ne peux en avoir qu’un exemplaire, et tu l’as déjà.} other {{thing} est un familier : tu ne peux en avoir qu’un exemplaire, tu l’as déjà, et ton panier en contient #.}}',
  addFewer: 'Ajoutes-en moins.',
  chooseAnother: 'Choisis autre chose dans /shop.',
  cartFull:
    'Un panier contient au plus {most, plural, one {# ligne} other {# lignes}}. Paie d’abord, ou enlève une ligne.',
  lineFull:
    'Un panier contient au plus {most, number} exemplaires de chaque élément, et le tien a {inCart, number} × {thing}. Ajoutes-en moins, ou paie d’abord.',
  totalTooLarge: 'Le coût dépasserait la limite de 10^15 qu’on peut posséder. Achètes-en moins.',
  inStats: 'Achats',
};
