import { defineMessages } from '../../messages/define.ts';

// As in a catalog's own messages, there is no markdown, and a heading in quotes is the same in every language.

export const say = defineMessages('sheet', {
  inRow: 'row {row, number, ::group-off}: {problem}',
  inCell: 'row {row, number, ::group-off}, column {column}: {problem}',

  rowOf: 'row {row, number, ::group-off} ({name})',
  lookAt: 'In the sheet, look at {rows}',
  empty: 'the sheet is empty',
  noHeadings: "the sheet has no headings; its first row must name the columns, such as 'name,rarity,price'",
  noNameColumn: "there is no 'name' column; give that heading to the column of the items' names",
  misnamedNameColumn: "there is no 'name' column; rename the column {heading}",
  repeatedColumn: 'there are two {column} columns; remove or rename one',
  tooManyColumns: 'is past the limit of {limit, number} columns',
  tooManyItems: 'is past the limit of {limit, number} items',
  unclosedQuote: 'a quote (") is not closed; inside a quoted cell, write a quote as ""',
  damagedWorkbook: 'the file is damaged, or is not an .xlsx workbook; save it again as .xlsx or as CSV',
  workbookTooLarge: 'the workbook is larger than the limit of {limit, number} MiB',
  workbookUnpacksTooLarge: 'unpacked, the workbook is larger than the limit of {limit, number} MiB',
  workbookTooManyFiles: 'unpacked, the workbook is past the limit of {limit, number} files',
  workbookTooFull:
    "unpacked, the workbook's cells are past the limit of {limit, number} MiB; remove the worksheets and columns that are not needed, or save it as CSV",
  workbookTooManyCells:
    'the workbook is past the limit of {limit, number} cells, counting the empty ones; look for a stray cell far below or beside the list',
  noItems: 'there are no items under the headings',
  ignoredColumn: 'column {heading} is ignored',
  unheadedColumn: 'column {column, number, ::group-off} has no heading, and is ignored',

  overflows: 'has more cells than there are headings; put quotes around a cell that holds the separator',
  nameGivesNoId: "the name {name} gives no id; put one in an 'id' column",
  noName: 'has no name; give it one, or delete the row',
  repeatedId:
    "has the same id as row {row, number, ::group-off}, {id}; remove one, or give each its own in an 'id' column",
  needsRarityColumn: "{id} is a new item, so the sheet needs a 'rarity' column",
  namesake: "adds a second {name}; to update the first, put {id} in an 'id' column",

  emptyName: 'is empty; give the item a name',
  emptyRarity: 'is empty; use one of: {rarities}',
  unknownRarity: 'rarity {typed} is unknown; use one of: {rarities}',
  unknownCurrency: 'currency {typed} is unknown',
  severalPayouts: "cannot have alternatives ('or')",
  tooLongForPrice: 'is too long to be a price',
  formulaError: "{typed} is a formula's error; mend the formula",
  namesTwice: '{typed} names {id} twice; add them up',
  wrongSign:
    "{typed} has {sign}, which is not the sign of {currency}; remove it, or name the currency in a 'currency' column",
  wrongSymbol:
    "{typed} has {sign}, which is not the sign of {currency} ({symbol}); remove it, or name the currency in a 'currency' column",
  ambiguous: '{typed} is ambiguous, as {mark} may mark thousands or decimals; write {large} or {small}',
  ambiguousAndTooPrecise: '{typed} is ambiguous, as {mark} may mark thousands or decimals; write {large} or round it',
  rounded: '{typed} has been rounded by the spreadsheet; format the column as a number or as text',
  roundedRole:
    "{typed} has been rounded by the spreadsheet; type an apostrophe (') in the cell, then paste the role's id after it",
  notARole: "{typed} is not a role's id, which has 17 to 20 digits; if the column is not for Discord roles, rename it",
  hoursOfNothing: 'says how long a role lasts, so it needs a role',
  notANumber: '{typed} is not a number of zero or more, such as 12.50',
});
