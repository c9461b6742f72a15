import { defineMessages } from '../../messages/define.ts';

export const say = defineMessages('importing', {
  command: 'Bring in your own cards: a list, a picture, or a ZIP of pictures',
  fileOption: 'A CSV, TSV, XLSX or JSON list, a picture, or a ZIP',
  replaceOption: 'Make a new shop of it. Default: add to the shop',

  key: '{key, select, name {Name} rarity {Rarity} id {Id} set {Set} subtitle {Subtitle} description {Description} image {Image} other {Price}}',
  columns: 'Columns',
  column: '{key}: **{heading}**',
  noColumnFor: 'No column for: {keys}',
  noColumn: 'No column',
  changeColumn: 'Change a column…',
  newRarities: 'New rarities, commonest first',
  reorder: 'Reorder rarities',
  adds: 'This adds to the shop.',
  replaces: 'This takes the place of the shop.',
  addInstead: 'Add instead',
  replaceInstead: 'Replace instead',
  overtaken: 'Another version was applied meanwhile, so here is the import again, on top of that one.',

  askName: 'Which column holds the names?',
  askColumn: 'Which column is for “{key}”?',
  pickHint: 'Each is shown with its first value. Nothing changes until you press Apply.',
  pickColumn: 'Pick a column…',
  back: 'Back',

  orderTitle: 'The order of the new rarities',
  orderHint: 'Pick them from the commonest to the rarest. When the rest are already in order, press Done.',
  pickCommonest: 'Pick the commonest…',
  pickNext: 'Pick the next…',
  done: 'Done',
});
