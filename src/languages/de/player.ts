import type { say } from '../../features/player/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const player: Translation<typeof say> = {
  startingKit: 'Startausrüstung: {kit}',

  amountTooLarge: 'Das liegt über dem Limit von 10^15 kleinsten Einheiten. Versuch eine kleinere Menge.',
  badAmount:
    'Eine Menge von {thing} ist {decimals, plural, =0 {eine ganze Zahl über 0, etwa `3`} one {eine Zahl über 0 mit höchstens # Nachkommastelle, etwa `7,5`} other {eine Zahl über 0 mit höchstens # Nachkommastellen, etwa `7,5`}}. Versuch es damit noch mal.',
  outOfRange: 'Hier braucht es eine ganze Zahl von {least, number} bis {most, number}. Versuch es damit noch mal.',
  busy: 'Im Shop ist gerade viel los, und es ist nichts passiert. Versuch es gleich noch mal.',
  tooFast:
    'Nicht so schnell: Pro Spieler {actions, plural, one {geht # Aktion} other {gehen # Aktionen}} in {seconds, plural, one {# Sekunde} other {# Sekunden}}. Es ist nichts passiert. Versuch es gleich noch mal.',
  notYours: 'Diese Buttons gehören jemand anderem. Mit /{command} bekommst du eigene.',
  outdated: 'Das ist veraltet, also ist nichts passiert. Mach hier weiter.',
  noSuchName:
    '{wanted, select, box {Keine Box} currency {Keine Währung} item {Kein Item} itemOrCurrency {Kein Item und keine Währung} leaderboard {Keine Rangliste} preset {Keine Vorlage} product {Nichts im Verkauf} set {Keine Seltenheit und kein Tag} tab {Kein Bereich} table {Kein Tisch} thing {Nichts im Shop} other {Keine Zahlungsart dafür}} heißt „{typed}“. Wähle beim Tippen aus den Vorschlägen.',
  whichName:
    '{wanted, select, box {Welche Box} currency {Welche Währung} item {Welches Item} itemOrCurrency {Welches Item oder welche Währung} leaderboard {Welche Rangliste} preset {Welche Vorlage} product {Welchen Artikel} set {Welche Seltenheit oder welchen Tag} tab {Welchen Bereich} table {Welchen Tisch} thing {Was} other {Welche Zahlungsart}} meinst du mit „{typed}“? Versuch es mit dem ganzen Namen oder der ID:',
  namedCandidate: '- **{name}**',
  unclearAmount: '„{typed}“ kann {large} oder {small} bedeuten. Gib ein, was du meinst.',
  candidate: '- **{name}** ({id})',
  inStats: 'Startausrüstungen',
};
