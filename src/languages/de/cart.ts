import type { say } from '../../features/cart/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const cart: Translation<typeof say> = {
  buyCommand: 'Leg etwas in deinen Warenkorb',
  itemOption: 'Was du kaufen willst',
  quantityOption: 'Wie viele (Standard: 1)',
  payOption: 'Womit du bezahlst, wenn es eine Wahl gibt',
  cartCommand: 'Sieh dir deinen Warenkorb an und ändere ihn',
  checkoutCommand: 'Bezahle alles in deinem Warenkorb',

  atLevel: '{name} (Stufe {level, number})',
  several: '{quantity, number} × {name}',
  pricedLine: '{quantity, number} × {name} für {price}',
  pricedLineWithTotal: '{quantity, number} × {name} zu je {price} = {total}',
  freeLine: '{quantity, number} × {name} gratis',
  unsoldLine:
    '{why, select, owned {hast du schon} pastTop {über der höchsten Stufe} other {nicht mehr im Verkauf}}; entferne es, um zu bezahlen',

  title: '🛒 Dein Warenkorb',
  empty: 'Dein Warenkorb ist leer. Such dir etwas im /shop aus.',
  repriced: 'Ein Preis hat sich inzwischen geändert. Hier ist die neue Summe.',
  paused: '⏸️ Du machst gerade Pause. Diesen Warenkorb kannst du erst bezahlen, wenn du die Boxen herausnimmst.',
  total: 'Summe: **{total}**',
  lowerQuantity: 'Die Summe ist höher, als irgendwer besitzen kann. Verringere eine Menge.',
  discount: 'Dein Rabatt von {percent} ist schon abgezogen.',
  overflow: 'Dafür bräuchtest du {used, plural, one {# Platz} other {# Plätze}}, du hast aber {total, number}.',
  pickLine: 'Posten ändern oder entfernen…',
  lineChoice: '{quantity, number} × {price}',
  unsoldChoice: 'Nicht mehr im Verkauf',
  checkout: 'Bezahlen',
  keepShopping: 'Weiter einkaufen',
  clear: 'Leeren',
  oddsOf: 'Chancen: {box}',
  oneFewer: '−1',
  oneMore: '+1',
  setQuantity: 'Menge…',
  remove: 'Entfernen',
  quantityTitle: 'Wie viele?',
  quantityLabel: 'Menge',
  quantityRange: '1 bis {most, number}',

  receiptTitle: '🧾 Beleg #{number, number, ::group-off}',
  thanks: 'Danke, {player}!',
  balanceNow: 'Guthaben jetzt: {balance}',
  balanceThen: 'Guthaben damals: {balance}',
  openAll: 'Alle öffnen',
  summary: '{goods} für {total} gekauft',

  cartChanged: 'Dein Warenkorb hat sich seit dieser Nachricht geändert.',
  nothingCharged: 'Es wurde nichts abgebucht.',
  cartEmpty: 'Dein Warenkorb ist leer. Such dir erst etwas im /shop aus.',
  notForSale: '{thing} gibt es gerade nicht zu diesem Preis. /shop zeigt, was es gibt.',
  lineUnsold: 'Es wurde nichts abgebucht. Wähle den Posten, der sich nicht kaufen lässt, und entferne ihn.',
  soldAsPack: '{pack} ist ein Paket und kommt nicht in den Warenkorb. Du findest es bei /topup.',
  paidWhenOpened: '{box} kommt nicht in den Warenkorb: Du bezahlst beim Öffnen mit /open.',
  goToBox: 'Zur Box',
  droppedBy: '{thing} kann man nicht kaufen, aber aus {box} bekommen.',
  currencyNotInShop: '{thing} kann man nicht kaufen. /balance zeigt, wie du an mehr kommst.',
  itemNotInShop:
    '{thing} kann man nicht kaufen, und keine Box im Verkauf droppt es. Vielleicht tauscht jemand mit dir: /trade.',
  notInShop: '{thing} kann man nicht kaufen. /shop zeigt, was es gibt.',
  shownPriceGone: '{thing} gibt es nicht mehr zu diesem Preis, also wurde nichts abgebucht. Schau noch mal nach.',
  seePrice: 'Preis ansehen',
  pastTopLevel:
    '{thing} geht bis Stufe {top, number}, und du bist auf Stufe {held, number}{inCart, plural, =0 {} other {, mit # im Warenkorb}}.',
  onlyOnePet:
    '{thing} ist ein Begleiter, den du nur einmal haben kannst{inCart, plural, =0 {} other {, und du hast # im Warenkorb}}.',
  petAlreadyOwned:
    '{thing} ist ein Begleiter, den du nur einmal haben kannst, und er gehört dir schon{inCart, plural, =0 {} other {, dazu # im Warenkorb}}.',
  addFewer: 'Nimm weniger.',
  chooseAnother: 'Such dir im /shop etwas anderes aus.',
  cartFull:
    'In einen Warenkorb {most, plural, one {passt höchstens # Posten} other {passen höchstens # Posten}}. Bezahle erst oder entferne einen.',
  lineFull:
    'In einen Warenkorb passen je höchstens {most, number} Stück, und du hast schon {inCart, number} × {thing}. Nimm weniger oder bezahle erst.',
  totalTooLarge: 'Das würde mehr als 10^15 kosten, und mehr kann niemand besitzen. Kauf weniger.',
  inStats: 'Käufe',
};
