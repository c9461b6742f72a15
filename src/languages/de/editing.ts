import type { say } from '../../features/editing/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const editing: Translation<typeof say> = {
  itemCommand: 'Füge ein Item hinzu oder ändere eins',
  boxCommand: 'Füge eine Box hinzu oder ändere eine',
  removeCommand: 'Mustere etwas aus. Spieler behalten ihres',
  nameOption: 'Wähle aus oder gib einen neuen Namen ein',
  thingOption: 'Was ausgemustert wird',
  rarityOption: 'Seine Seltenheit',
  priceOption: 'Etwa 1,50 oder 200 gems, oder free für gratis',
  sellOption: 'Was der Verkauf pro Stück bringt',
  weightOption: 'Wie oft es droppt (Standard: 1; 0 ist nie)',
  itemTagsOption: 'Mit Kommas getrennt. Boxen wählen nach Tags',
  boxTagsOption: 'Nur Items mit all diesen Tags droppen',
  descriptionOption: 'Die Beschreibung',
  emojiOption: 'Ein Emoji',
  pictureOption: 'Das Bild',
  roleOption: 'Eine Rolle, die man beim Benutzen bekommt',
  hoursOption: 'Wie viele Stunden die Rolle bleibt',
  stockOption: 'Wie viele der ganze Server kaufen kann',
  limitOption: 'Wie viele jeder Spieler kaufen kann',
  oddsOption: 'Etwa: common 80, rare 15, epic 5',
  drawsOption: 'Dinge pro Box',
  addNew: 'Neu: {name}',
  retired: 'ausgemustert',
  kind: '{kind, select, currency {Währung} box {Box} pack {Paket} deal {Deal-Tisch} upgrade {Upgrade} pet {Begleiter} other {Item}}',

  isNewBeside: 'Das wird neu angelegt. Um stattdessen {alike} zu ändern, brich ab und wähle es aus den Vorschlägen',
  roleNotDropped:
    'Es hat Gewicht 0, damit Boxen die Rolle nicht verschenken. Gib ihm ein Gewicht, wenn es droppen soll',
  tagged: 'Es hat Tags bekommen, damit es aus {box} droppt',
  tagsToDrop: 'Damit es droppt, setz seine Tags auf {ways}',
  tagsFor: '{tags} für {box}',
  oddsAreShares: 'Die Chancen ergeben zusammen {total, number}, jede ist also ein Anteil davon',
  oddsChosen: 'Die Chancen wurden passend zu den Items gewählt. Mit odds legst du eigene fest',
  boxNotSold: 'Sie hat keinen Preis, also verkauft der Shop sie nicht',
  unknownMoney: '{typed} ist in keiner Währung dieses Shops; gib eine Zahl ein, allein oder vor {currencies}',
  notOdds: '{typed} ist keine Seltenheit mit einer Zahl; schreib sie wie in {example}',
  rarityTwice: 'nennt {rarity} zweimal; lass eins davon weg',
  hasSlots: 'wird bei dieser Box für jeden Slot festgelegt; ändere es in /admin edit',
  noItems: 'der Shop hat kein Item, das droppen kann; füge erst mit /admin item eins hinzu',
  noItemsTagged: 'kein Item, das droppen kann, hat sie alle; vergib die Tags erst mit /admin item',
  onlyCurrency:
    'Ein Shop braucht eine Währung, und das ist seine einzige. Benenne sie in /admin edit um oder füge erst eine andere hinzu',
  stillNeeded:
    '{name} wird noch an {count, plural, one {# Stelle} other {# Stellen}} gebraucht. Ändere oder entferne erst: {places}',
  noValue: 'nichts',
  aPicture: 'ein Bild',

  refusedTitle: 'Nichts hat sich geändert',
  moreErrors: '…und {count, number} weitere',
  mendBeforeRemoving: 'So stünde der Shop ohne **{name}** da. Ändere das erst, mit `/admin box` oder `/admin edit`.',
  noLongerFits: 'Der Shop hat sich seit deiner Vorschau geändert, und deine Änderung passt nicht mehr dazu.',
  clashed:
    'Jemand hat inzwischen dasselbe geändert. **Übernehmen** setzt deine Fassung an die Stelle der anderen, **Abbrechen** behält die andere.',
  clash: 'Andere Fassung: {theirs}\nDeine: {yours}',
  givesRole: '🎭 Beim Benutzen gibt es {role}.',
};
