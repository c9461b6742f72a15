import type { say } from '../../catalog/import/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const imports: Translation<typeof say> = {
  tooLarge: 'die Liste ist größer als das Limit von {limit, number} MiB',
  tooManyRows: 'die Liste überschreitet das Limit von {limit, number} Zeilen',
  tooManyColumns: 'die Liste überschreitet das Limit von {limit, number} Spalten',
  tooManyCells: 'die Liste überschreitet das Limit von {limit, number} Zellen',
  tooManyItems: 'der Shop hätte {count, number} Items, mehr als das Limit von {limit, number}',
  noRows: 'die Liste ist leer; sie braucht eine Zeile mit Überschriften und mindestens eine darunter',
  notJson: 'die Datei ist kein gültiges JSON und vielleicht unvollständig (auf Englisch: {reason})',
  noListInJson: 'die Datei enthält keine Liste von Objekten',
  whichName: 'keine Spalte sieht nach den Namen der Items aus; wähle eine von: {headings}',
  unknownHeading: 'es gibt keine Spalte {heading}; wähle eine von: {headings}',
  noNames: 'keine Zeile hat einen Namen in Spalte {heading}',
  onlyLoosePictures:
    'kein Bild passt zu einem Item; für neue Items leg die Bilder in Ordner, die wie ihre Seltenheiten heißen',
  doesNotFit: 'die Items passen nicht zum jetzigen Shop:',

  andMore: '(und {count, number} weitere dieser Art)',
  overflows: 'hat mehr Zellen als Überschriften, manche stehen also vielleicht in der falschen Spalte',
  otherLists: 'gelesen wird die Liste {read}, nicht {others}',
  columnsLeftOut: 'nur die ersten {limit, number} Spalten werden gelesen',
  guessedName: 'die Namen kommen aus der Spalte {heading}',
  noName: 'hat keinen Namen und wird ausgelassen',
  totalRow: 'sieht nach einer Summe aus und wird ausgelassen',
  cut: 'wird auf {most, number} Zeichen gekürzt',
  notAnAddress: '{typed} ist keine Adresse eines Bildes und wird ausgelassen',
  notAPrice: '{typed} ist kein Preis und wird ausgelassen',
  unclearPrice: '{reason}; der Preis wird ausgelassen',
  roundedPrice: '{typed} wird auf {amount} gerundet',
  notAnId: '{typed} taugt nicht als ID, also wird eine aus dem Namen gebildet',
  idTaken: 'die ID {typed} ist vergeben, also heißt dieses Item {id}',
  otherNumbering: 'die Nummern in der Liste sind die IDs anderer Items im Shop, also bekommen diese Items eigene IDs',
  noRarity: '{name} hat keine Seltenheit und wird deshalb {rarity}',
  rarityFolded: 'ein Shop hat höchstens {limit, number} Seltenheiten, also wird {typed} zu {rarity}',
  missingPicture: 'das Bild {file} war nicht bei der Liste',
  loosePicture: '{path} passt zu keinem Item und liegt in keinem Ordner einer Seltenheit, wird also ausgelassen',
  secondPicture: '{path} ist ein zweites Bild desselben Items und wird ausgelassen',
  sellLowered: 'manche Items bringen beim Verkauf weniger als üblich, weil Spieler sonst endlos Geld machen könnten',
  noRoomForBoxes:
    'die neuen Items droppen aus keiner Box, weil der Shop das Limit von {limit, number} Boxen erreicht hat',
};
