import type { say } from '../../features/wishes/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const wishes: Translation<typeof say> = {
  group: 'Führe eine Liste mit dem, was du finden willst',
  addCommand: 'Wünsch dir ein Item, einen Begleiter oder eine Box',
  addOption: 'Was du dir wünschst',
  removeCommand: 'Streich etwas von deiner Wunschliste',
  removeOption: 'Welcher Wunsch',
  listCommand: 'Sieh deine Wunschliste und schalte Erwähnungen ein oder aus',

  title: '🌠 Deine Wunschliste',
  added: 'Du wünschst dir jetzt {thing}.',
  removed: '{thing} ist von deiner Wunschliste gestrichen.',
  empty: 'Du hast keine Wünsche. Nutze /wish add oder drück bei einer Karte (/card) auf **Wünschen**.',
  uses: 'Wünsche werden beim Öffnen einer Box markiert und stehen in /compare vorn. Die Chancen ändern sie nicht.',
  mentionsOn: '🔔 Du wirst erwähnt, wenn einer spawnt.',
  mentionsOff: '🔕 Du wirst nicht erwähnt, wenn einer spawnt.',
  count: '{count, number} / {most, number} Wünsche',
  retired: 'nicht mehr im Shop',
  pickToRemove: 'Wunsch streichen…',
  turnOff: 'Erwähnungen aus',
  turnOn: 'Erwähnungen an',
  wish: 'Wünschen',
  remove: 'Wunsch streichen',

  wishers: '🌠 {count, plural, one {# Spieler wünscht} other {# Spieler wünschen}} sich das.',
  calling: '🌠 Gewünscht von {wishers}',
  howToStop: 'Mit /wish list schaltest du diese Erwähnungen aus.',

  addedSummary: '{thing} gewünscht',
  removedSummary: '{thing} von der Wunschliste gestrichen',

  unwishable: '{thing} kannst du dir nicht wünschen. Wähle ein Item, einen Begleiter oder eine Box.',
  alreadyWished: '{thing} steht schon auf deiner Wunschliste.',
  notWished: '{thing} steht nicht auf deiner Wunschliste.',
  tooMany:
    'Deine Wunschliste hat das Limit von {most, plural, one {# Wunsch} other {# Wünschen}} erreicht. Streich erst einen.',
};
