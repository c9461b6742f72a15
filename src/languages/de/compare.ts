import type { say } from '../../features/compare/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const compare: Translation<typeof say> = {
  command: 'Sieh, welche Duplikate du mit jemandem tauschen könntest',
  userOption: 'Mit wem du vergleichst',

  theirs:
    '**{user} hat {count, plural, =0 {keine Duplikate, die dir fehlen} one {# Duplikat, das dir fehlt} other {# Duplikate, die dir fehlen}}**',
  yours:
    '**Du hast {count, plural, =0 {keine Duplikate, die {user} fehlen} one {# Duplikat, das {user} fehlt} other {# Duplikate, die {user} fehlen}}**',
  legend: '🌠 gewünscht · 🆕 noch nie besessen. Gesperrtes und nicht Tauschbares ist ausgelassen.',
  swap: 'Mit **Tauschen** bietest du {offered} gegen {asked}.',
  request: 'Mit **Tauschen** bittest du um {asked}, vorerst ohne Gegenleistung.',
  gift: 'Mit **Tauschen** bietest du {offered} als Geschenk an.',
  standing: 'Dein Gegenüber kann sofort annehmen. Bis dahin kannst du das Angebot ändern oder zurückziehen.',
  trade: 'Tauschen',
  theirInventory: 'Inventar ansehen',
  changed: 'Die Duplikate haben sich geändert, also wurde kein Angebot gemacht. So sieht es jetzt aus.',

  self: 'Wähle zum Vergleichen ein anderes Mitglied.',
  neverPlayed: '{user} hat hier noch nicht gespielt und hat also keine Duplikate.',
};
