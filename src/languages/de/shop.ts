import type { say } from '../../features/shop/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const shop: Translation<typeof say> = {
  shopCommand: 'Stöbere im Angebot',
  tabOption: 'Welcher Bereich des Shops',

  tab: '{tab, select, boxes {Boxen} items {Items} upgrades {Upgrades} pets {Begleiter} other {Glücksspiel}}',
  welcome: '🎁 Willkommen! Du startest mit {kit}.',
  discount: '🏷️ Dein Rabatt von {percent} ist schon abgezogen.',
  onlyDeals: 'Der Banker wartet bei /deal.',
  emptyTab: 'Hier ist gerade nichts im Verkauf.',
  petsHint: 'Es ist immer ein Begleiter aktiv, und seine Boni zählen.',
  gamblingHint: 'Zahl den Preis und sieh sofort deinen Gewinn. Rabatte gelten hier nicht.',
  noPerks: 'Keine Boni',
  odds: 'Chancen: {odds}',
  draws: '{draws, plural, one {# Ziehung} other {# Ziehungen}}',
  use: 'Wirkung: {effects}',
  held: 'Du besitzt {count, number}',
  nextPerks: 'Nächste Stufe: {perks}',
  owned: 'Im Besitz',
  topLevel: 'Höchste Stufe',
  nextLevelUnsold: 'Nächste Stufe nicht im Verkauf',
  pickProduct: 'Such dir etwas aus…',
  pickGamblingBox: 'Versuch dein Glück…',
  cart: 'Warenkorb ({count, number})',

  price: 'Preis',
  yours: 'Deins',
  youOwn: 'Du besitzt',
  lockedPrice: 'Zum Preis gehört ein gesperrtes Item. Entsperre es in /inventory.',
  noSlot:
    'Du hast keinen Platz dafür. Mach in /inventory {over, plural, one {# Platz} other {# Plätze}} frei. Ein Platz wird frei, wenn du alles von einem Item verkaufst oder wegwirfst.',
  back: 'Zurück',
  addToCart: 'In den Warenkorb',
  addSeveral: '{quantity, number} hinzufügen',
  otherAmount: 'Andere Menge…',
  buyNow: 'Sofort kaufen',
  bought: '✅ {goods} für **{total}** gekauft. Beleg #{number, number, ::group-off}.',
  alreadyBought: '✅ {goods} schon für **{total}** gekauft. Beleg #{number, number, ::group-off}.',
  notOnSale: 'Das ist gerade nicht im Verkauf. Das hier schon.',

  beforeSeason: '{offer} kommt {when} in den Verkauf. /shop zeigt, was es jetzt gibt.',
  afterSeason: '{offer} ist nicht mehr im Verkauf. /shop zeigt, was es jetzt gibt.',
  roleRequired: '{offer} gibt es nur für Mitglieder mit {role}. Frag einen Admin, wie du die Rolle bekommst.',
  overLimit:
    '{offer} ist auf {limit, number} pro Spieler limitiert, und {left, plural, =0 {du hast dein Limit erreicht} other {du kannst noch # kaufen}}.',
  outOfStock: '{left, plural, =0 {{offer} ist ausverkauft.} other {{offer}: nur noch # auf Vorrat.}}',
  buyFewer: 'Kauf weniger.',
  buyFewerOrComeBack: 'Kauf weniger oder komm {when} wieder.',
  comeBack: 'Komm {when} wieder.',
  frontTitle: '🏪 {shop}',

  buyAndOpen: 'Kaufen und öffnen',
  chooseAnotherPack: 'Wähle bei /topup ein anderes Paket.',
  chooseAnother: 'Such dir im /shop etwas anderes aus.',
};
