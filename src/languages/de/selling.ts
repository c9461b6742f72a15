import type { say } from '../../features/selling/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const selling: Translation<typeof say> = {
  sellCommand: 'Verkaufe ein Item, deine Duplikate oder eine ganze Seltenheit',
  itemOption: 'Was du sofort verkaufen willst (Standard: Auswahl im Menü)',
  quantityOption: 'Wie viele (Standard: 1)',
  unitPrice: 'je {price}',

  menuTitle: '💰 Verkaufen',
  duplicates: 'Deine Duplikate, {count, plural, one {# Item} other {# Items}}, würden **{pays}** bringen.',
  noDuplicates: 'Du hast keine Duplikate zum Verkaufen.',
  nothingInBulk: 'Du hast nichts für einen Sammelverkauf: kein ungesperrtes Item, für das der Shop zahlt.',
  menuHint:
    'Du siehst erst eine Vorschau, und gesperrte Items werden nie verkauft. Ein einzelnes Item verkaufst du in /inventory.',
  pickRarity: 'Nach Seltenheit verkaufen…',
  rarityChoice: '{count, plural, one {# Item} other {# Items}} für {pays}',
  sellDuplicates: 'Duplikate verkaufen',

  previewTitle: '💰 Wirklich verkaufen?',
  emptyBatch: 'Davon gibt es nichts zu verkaufen.',
  wouldSell: 'Du würdest {count, plural, one {# Item} other {# Items}} für **{pays}** verkaufen.',
  keepOne: 'Du behältst von jedem eins.',
  leftForLater:
    'Mehr passt nicht in einen Verkauf. {count, plural, one {# weitere Sorte bleibt} other {# weitere Sorten bleiben}} für den nächsten.',
  lockedLeftOut: '🔒 {count, plural, one {# gesperrtes Item} other {# gesperrte Items}} ausgelassen.',
  confirm: 'Bestätigen',
  cancel: 'Abbrechen',

  saleTitle: '💰 Verkauf #{number, number, ::group-off}',
  soldItems: '{count, plural, one {# Item} other {# Items}} für **{pays}** verkauft.',
  sellMore: 'Mehr verkaufen',
  summary: '{goods} für {pays} verkauft',

  sellHeld: '{count, plural, =1 {# verkaufen} other {Alle # verkaufen}} · {pays}',
  sold: '✅ {goods} für **{pays}** verkauft.',
  alreadySold: '✅ {goods} schon für **{pays}** verkauft.',

  noResalePrice:
    '{thing} lässt sich nicht verkaufen: Der Shop zahlt nichts dafür. Du kannst es mit /trade tauschen oder in /inventory wegwerfen.',
  notAnItem: '{thing} lässt sich nicht verkaufen: Das geht nur mit Items. /sell schlägt dir welche vor.',
  noneToSell: '{thing} hast du nicht. /inventory zeigt, was du hast.',
  tooFewToSell: 'Du hast nur {held, number} × {thing}. Verkaufe höchstens so viele.',
  resaleChanged: '{thing} hat jetzt einen anderen Verkaufswert und wurde nicht verkauft. Schau noch mal nach.',
  previewChanged: 'Das hat sich geändert, also wurde nichts verkauft. Prüfe es noch mal.',
  inStats: 'Verkäufe',
};
