import type { say } from '../../features/importing/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const importing: Translation<typeof say> = {
  command: 'Bring eigene Karten mit: eine Liste, ein Bild oder ein ZIP mit Bildern',
  fileOption: 'Eine Liste als CSV, TSV, XLSX oder JSON, ein Bild oder ein ZIP',
  replaceOption: 'Einen neuen Shop daraus machen. Standard: zum Shop hinzufügen',

  key: '{key, select, name {Name} rarity {Seltenheit} id {ID} set {Set} subtitle {Untertitel} description {Beschreibung} image {Bild} other {Preis}}',
  columns: 'Spalten',
  column: '{key}: **{heading}**',
  noColumnFor: 'Keine Spalte für: {keys}',
  noColumn: 'Keine Spalte',
  changeColumn: 'Spalte ändern…',
  newRarities: 'Neue Seltenheiten, die häufigste zuerst',
  reorder: 'Seltenheiten ordnen',
  adds: 'Das kommt zum Shop hinzu.',
  replaces: 'Das ersetzt den Shop.',
  addInstead: 'Lieber hinzufügen',
  replaceInstead: 'Lieber ersetzen',
  overtaken: 'Inzwischen wurde eine andere Version übernommen. Hier ist der Import noch mal, auf dieser aufgebaut.',

  askName: 'In welcher Spalte stehen die Namen?',
  askColumn: 'Welche Spalte ist für „{key}“?',
  pickHint: 'Jede wird mit ihrem ersten Wert gezeigt. Nichts ändert sich, bis du auf Übernehmen drückst.',
  pickColumn: 'Spalte wählen…',
  back: 'Zurück',

  orderTitle: 'Die Reihenfolge der neuen Seltenheiten',
  orderHint: 'Wähle sie von der häufigsten zur seltensten. Wenn der Rest schon stimmt, drück auf Fertig.',
  pickCommonest: 'Die häufigste wählen…',
  pickNext: 'Die nächste wählen…',
  done: 'Fertig',
};
