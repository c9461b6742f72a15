import type { say } from '../../features/selling/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const selling: Translation<typeof say> = {
  sellCommand: 'Vendre un objet, tes doublons ou toute une rareté',
  itemOption: 'Quoi vendre tout de suite (par défaut : choisir dans un menu)',
  quantityOption: 'Combien (1 par défaut)',
  unitPrice: '{price} l’unité',

  menuTitle: '💰 Vendre',
  duplicates: 'Tes doublons, soit {count, plural, one {# objet} other {# objets}}, rapporteraient **{pays}**.',
  noDuplicates: 'Tu n’as aucun doublon à vendre.',
  nothingInBulk: 'Tu n’as rien à vendre en gros : aucun objet déverrouillé que la boutique rachète.',
  menuHint:
    'Tu vois d’abord un aperçu, et les objets verrouillés ne sont jamais vendus. Pour vendre un seul objet, choisis-le dans /inventory.',
  pickRarity: 'Vendre par rareté…',
  rarityChoice: '{count, plural, one {# objet} other {# objets}} pour {pays}',
  sellDuplicates: 'Vendre les doublons',

  previewTitle: '💰 Vérifie avant de vendre',
  emptyBatch: 'Il n’y a rien de tel à vendre.',
  wouldSell: 'Tu vendrais {count, plural, one {# objet} other {# objets}} pour **{pays}**.',
  keepOne: 'Tu gardes un exemplaire de chaque.',
  leftForLater:
    'C’est le maximum pour une seule vente. Il reste {count, plural, one {# autre sorte} other {# autres sortes}} d’objets pour la suivante.',
  lockedLeftOut: '🔒 Sans compter {count, plural, one {# objet verrouillé} other {# objets verrouillés}}.',
  confirm: 'Confirmer',
  cancel: 'Annuler',

  saleTitle: '💰 Vente n° {number, number, ::group-off}',
  soldItems: '{count, plural, one {# objet vendu} other {# objets vendus}} pour **{pays}**.',
  sellMore: 'Vendre encore',
  summary: 'Vente : {goods} pour {pays}',

  sellHeld: '{count, plural, =1 {En vendre #} other {Vendre les #}} · {pays}',
  sold: '✅ Tu as vendu {goods} pour **{pays}**.',
  alreadySold: '✅ Tu as déjà vendu {goods} pour **{pays}**.',

  noResalePrice:
    '{thing} ne se vend pas : la boutique n’en donne aucun prix. Tu peux l’échanger avec /trade, ou jeter cet objet dans /inventory.',
  notAnItem: '{thing} ne se vend pas : seuls les objets se vendent. /sell te suggère lesquels.',
  noneToSell: 'Tu n’as pas {thing} à vendre. /inventory montre ce que tu as.',
  tooFewToSell: 'Tu n’as que {held, number} × {thing}. N’en vends pas plus.',
  resaleChanged:
    '{thing} se revend maintenant à un autre prix, donc rien n’a été vendu. Jettes-y un nouveau coup d’œil.',
  previewChanged: 'Quelque chose a changé, donc rien n’a été vendu. Vérifie de nouveau.',
  inStats: 'Ventes',
};
