import { defineMessages } from '../../messages/define.ts';

// As in a catalog's own messages, there is no markdown.

export const say = defineMessages('imports', {
  tooLarge: 'the list is larger than the limit of {limit, number} MiB',
  tooManyRows: 'the list is past the limit of {limit, number} rows',
  tooManyColumns: 'the list is past the limit of {limit, number} columns',
  tooManyCells: 'the list is past the limit of {limit, number} cells',
  tooManyItems: 'the shop would have {count, number} items, past the limit of {limit, number}',
  noRows: 'the list is empty; it needs a row of headings, and at least one row under it',
  notJson: 'the file is not valid JSON, and may have been cut short: {reason}',
  noListInJson: 'the file holds no list of objects',
  whichName: 'no column looks like the names of the items; choose one of: {headings}',
  unknownHeading: 'there is no column {heading}; choose one of: {headings}',
  noNames: 'no row has a name in column {heading}',
  onlyLoosePictures:
    'no picture matches an item; to make new items, put the pictures in folders named for their rarities',
  doesNotFit: 'the items do not fit the shop as it is:',

  andMore: '(and {count, number} more like it)',
  overflows: 'has more cells than there are headings, so some may be in the wrong column',
  otherLists: 'the list {read} is read, and not {others}',
  columnsLeftOut: 'only the first {limit, number} columns are read',
  guessedName: 'the names are taken from the column headed {heading}',
  noName: 'has no name, and is left out',
  totalRow: 'looks like a total, and is left out',
  cut: 'is cut to {most, number} characters',
  notAnAddress: '{typed} is not the address of a picture, and is left out',
  notAPrice: '{typed} is not a price, and is left out',
  unclearPrice: '{reason}; it is left out',
  roundedPrice: '{typed} is rounded to {amount}',
  notAnId: '{typed} cannot be an id, so one is made from the name',
  idTaken: 'the id {typed} is taken, so this item is {id}',
  otherNumbering: 'the numbers in the list are the ids of other items in the shop, so these items get ids of their own',
  noRarity: '{name} has no rarity, so it is {rarity}',
  rarityFolded: 'a shop has at most {limit, number} rarities, so {typed} becomes {rarity}',
  missingPicture: 'the picture {file} did not come with the list',
  loosePicture: '{path} matches no item and is in no folder of a rarity, so it is left out',
  secondPicture: '{path} is a second picture of the same item, and is left out',
  sellLowered: 'some items sell for less than usual, as players could otherwise make money without end',
  noRoomForBoxes: 'the new items drop from no box, as the shop is at the limit of {limit, number} boxes',
});
