import type { say } from '../../catalog/sheet/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const sheet: Translation<typeof say> = {
  inRow: 'Zeile {row, number, ::group-off}: {problem}',
  inCell: 'Zeile {row, number, ::group-off}, Spalte {column}: {problem}',

  rowOf: 'Zeile {row, number, ::group-off} ({name})',
  lookAt: 'Sieh dir in der Tabelle {rows} an',
  empty: 'die Tabelle ist leer',
  noHeadings: "die Tabelle hat keine Überschriften; ihre erste Zeile muss die Spalten nennen, etwa 'name,rarity,price'",
  noNameColumn: "es gibt keine Spalte 'name'; gib der Spalte mit den Namen der Items diese Überschrift",
  misnamedNameColumn: "es gibt keine Spalte 'name'; benenne die Spalte {heading} um",
  repeatedColumn: 'es gibt zwei Spalten {column}; entferne eine oder benenne sie um',
  tooManyColumns: 'überschreitet das Limit von {limit, number} Spalten',
  tooManyItems: 'überschreitet das Limit von {limit, number} Items',
  unclosedQuote:
    'ein Anführungszeichen (") ist nicht geschlossen; schreib es innerhalb einer Zelle in Anführungszeichen als ""',
  damagedWorkbook: 'die Datei ist beschädigt oder keine .xlsx-Arbeitsmappe; speichere sie neu als .xlsx oder CSV',
  workbookTooLarge: 'die Arbeitsmappe ist größer als das Limit von {limit, number} MiB',
  workbookUnpacksTooLarge: 'entpackt ist die Arbeitsmappe größer als das Limit von {limit, number} MiB',
  workbookTooManyFiles: 'entpackt überschreitet die Arbeitsmappe das Limit von {limit, number} Dateien',
  workbookTooFull:
    'entpackt überschreiten die Zellen der Arbeitsmappe das Limit von {limit, number} MiB; entferne unnötige Tabellenblätter und Spalten oder speichere als CSV',
  workbookTooManyCells:
    'die Arbeitsmappe überschreitet das Limit von {limit, number} Zellen, leere mitgezählt; such nach einer verirrten Zelle weit unter oder neben der Liste',
  noItems: 'unter den Überschriften stehen keine Items',
  ignoredColumn: 'Spalte {heading} wird ignoriert',
  unheadedColumn: 'Spalte {column, number, ::group-off} hat keine Überschrift und wird ignoriert',

  overflows: 'hat mehr Zellen als Überschriften; setz eine Zelle, die das Trennzeichen enthält, in Anführungszeichen',
  nameGivesNoId: "aus dem Namen {name} lässt sich keine ID bilden; trag eine in eine Spalte 'id' ein",
  noName: 'hat keinen Namen; trag einen ein oder lösch die Zeile',
  repeatedId:
    "hat dieselbe ID wie Zeile {row, number, ::group-off}, {id}; entferne eine oder gib jeder in einer Spalte 'id' eine eigene",
  needsRarityColumn: "{id} ist ein neues Item, also braucht die Tabelle eine Spalte 'rarity'",
  namesake: "fügt {name} ein zweites Mal hinzu; um das erste zu aktualisieren, trag {id} in eine Spalte 'id' ein",

  emptyName: 'ist leer; gib dem Item einen Namen',
  emptyRarity: 'ist leer; nimm eine von: {rarities}',
  unknownRarity: 'Seltenheit {typed} ist unbekannt; nimm eine von: {rarities}',
  unknownCurrency: 'Währung {typed} ist unbekannt',
  severalPayouts: "darf keine Alternativen haben ('or')",
  tooLongForPrice: 'ist zu lang für einen Preis',
  formulaError: '{typed} ist der Fehler einer Formel; korrigiere die Formel',
  namesTwice: '{typed} nennt {id} zweimal; zähl beides zusammen',
  wrongSign:
    "{typed} enthält {sign}, und das ist nicht das Zeichen von {currency}; entferne es oder nenne die Währung in einer Spalte 'currency'",
  wrongSymbol:
    "{typed} enthält {sign}, und das ist nicht das Zeichen von {currency} ({symbol}); entferne es oder nenne die Währung in einer Spalte 'currency'",
  ambiguous:
    '{typed} ist mehrdeutig, weil {mark} Tausender oder Nachkommastellen abtrennen kann; schreib {large} oder {small}',
  ambiguousAndTooPrecise:
    '{typed} ist mehrdeutig, weil {mark} Tausender oder Nachkommastellen abtrennen kann; schreib {large} oder runde',
  rounded: '{typed} wurde von der Tabellenkalkulation gerundet; formatiere die Spalte als Zahl oder Text',
  roundedRole:
    "{typed} wurde von der Tabellenkalkulation gerundet; tipp ein Apostroph (') in die Zelle und füge dahinter die ID der Rolle ein",
  notARole:
    '{typed} ist keine Rollen-ID mit 17 bis 20 Ziffern; ist die Spalte nicht für Discord-Rollen, benenne sie um',
  hoursOfNothing: 'sagt, wie lange eine Rolle bleibt, und braucht also eine Rolle',
  notANumber: '{typed} ist keine Zahl ab null, wie etwa 12,50',
};
