import type { say } from '../../features/inventory/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const inventory: Translation<typeof say> = {
  inventoryCommand: 'Sieh nach, was du besitzt',
  userOption: 'Wessen Inventar (Standard: deins)',
  filterOption: 'Eine Art, eine Seltenheit, ein Tag oder Teil eines Namens',

  ownTitle: '🎒 Dein Inventar',
  othersTitle: '🎒 Inventar',
  notPlayed: '{user} hat hier noch nicht gespielt. Los geht es mit /shop.',
  empty: 'Hier ist noch nichts. Im /shop gibt es Boxen.',
  noMatch: 'Hier passt nichts zu „{filter}“.',
  levelMark: 'Stufe {level, number}',
  activeMark: '⭐ aktiv',
  retiredMark: '*(ausgemustert)*',
  perks: 'Aktive Boni',
  wearsOff: '{item} läuft {when} ab',
  count: '{items, plural, one {# Item} other {# Items}}, {kinds, plural, one {# Sorte} other {# Sorten}}',

  collected: '{bar} {found, number} von {all, number} gesammelt',
  onMarket: '🏷️ {count, number} für Marktaufträge reserviert: /market orders',
  pickOwn: 'Öffnen, benutzen, verkaufen, sperren…',
  pickOthers: 'Genauer ansehen…',
  pickFilter: 'Nur anzeigen…',
  everything: 'Alles',
  kind: '{kind, select, box {Boxen} item {Items} upgrade {Upgrades} pet {Begleiter} other {Währungen}}',

  noneLeft: 'Davon ist nichts mehr übrig.',
  retired: '*Ausgemustert: Das gibt es im Shop nicht mehr.*',
  youOwn: 'Du besitzt',
  theyOwn: 'Im Besitz',
  use: 'Benutzen',
  sellSome: 'Einige verkaufen…',
  lock: 'Sperren',
  unlock: 'Entsperren',
  makeActive: 'Aktivieren',
  back: 'Zurück',
  seeInShop: 'Im Shop ansehen',
  saleTitle: 'Wie viele verkaufen?',
  quantityLabel: 'Menge',
  locked: '🔒 Gesperrt. Es wird nicht verkauft, benutzt oder ausgegeben.',
  unlocked: '🔓 Entsperrt.',
  petChosen: '⭐ Das ist jetzt dein aktiver Begleiter.',

  itemLocked: '{thing} ist gesperrt und wurde nicht ausgegeben. Entsperre es erst in /inventory.',
  noRoom:
    'Das passt nicht: Du bräuchtest {used, plural, one {# Platz} other {# Plätze}}, hast aber {total, number}. Mach in /inventory {over, plural, one {# Platz} other {# Plätze}} frei oder such im /shop nach mehr. Ein Platz wird frei, wenn du alles von einem Item verkaufst oder wegwirfst.',
  othersNoRoom:
    'Das passt nicht: Es bräuchte {used, plural, one {# Platz} other {# Plätze}}, und {user} hat {total, number}. Bitte erst darum, Platz zu schaffen.',
};
