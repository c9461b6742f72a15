import type { say } from '../../features/opening/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const opening: Translation<typeof say> = {
  command: 'Öffne deine Boxen',
  boxOption: 'Welche Box',
  countOption: 'Wie viele (Standard: 1)',
  instantOption: 'Animation und Bild überspringen',
  payOption: 'Womit du bezahlst, wenn eine Glücksspiel-Box die Wahl lässt',

  boxesTitle: '📦 Deine Boxen',
  noBoxes: 'Du hast keine Boxen zum Öffnen. Hol dir welche im /shop.',
  openOne: 'Eine öffnen…',
  held: 'Du hast {count, number}',
  openAll: 'Alle öffnen',

  isOpening: '{player} öffnet {boxes}',
  alreadySaved: 'Schon in /history gespeichert',
  lidLoose: 'Der Deckel lockert sich…',
  feelsLight: 'Fühlt sich ziemlich leicht an…',
  oneMore: 'Noch eine zum Umdrehen…',
  hereItComes: 'Jetzt kommt’s…',
  rareDrop: '## {rarity}!',

  glowing: 'Moment. Da leuchtet was…',
  specialBox: '## ✨ {name}! ✨',
  skip: 'Überspringen',

  opened: '{player} hat {boxes} geöffnet',
  boxes: '{count, plural, one {# Box} other {# Boxen}}',
  number: 'Öffnung #{number, number, ::group-off}',
  paid: '{fee} bezahlt',
  items: '**{count, plural, one {# Item} other {# Items}}**',
  ofRarity: '{rarity} ×{count, number}',
  wishes: '🌠 {count, plural, one {# Wunsch} other {# Wünsche}} erfüllt',
  firsts: '{count, number} neu',
  emptyDraws: '{count, plural, one {# Niete} other {# Nieten}}',
  specials: '### ✨ {name}{count, plural, =1 {} other { ×#}}!',
  specialTitle: '✨ {name}',
  bonus: '🎁 Extra: **{bonus}**',
  emptyBox: '*Nichts*',
  openAgain: 'Noch mal öffnen',
  buyMore: 'Mehr kaufen',
  alreadyOpened: 'Die hast du schon geöffnet. Das war drin.',
  summary: '{boxes} geöffnet; bester Drop: {best}',

  drops: '{count, plural, one {# Drop} other {# Drops}}',

  spareCaption: 'Duplikat',
  forSpareCaption: 'Für ein Duplikat',
  newBadge: 'NEU',
  wishBadge: 'WUNSCH',
  countBadge: '×{count}',
  pileCount: '+{count}',
  pileCaption: 'WEITERE',

  nothingToOpen: 'Von diesen Boxen hast du keine mehr. Hol dir neue im /shop.',
  choosePrice: 'Es wurde nichts abgebucht. Wähle unten einen Preis, um {box} zu öffnen.',
  noneHeld: '{box} hast du nicht. Schau im /shop danach.',
  tooFewHeld: 'Du hast nur {held, number} × {box}. Öffne die oder hol dir mehr im /shop.',
  openThose: '{count, number} öffnen',
  inStats: 'Öffnungen',
};
