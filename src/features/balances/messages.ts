import { defineMessages } from '../../messages/define.ts';

export const say = defineMessages('balances', {
  command: "Bring members' balances from a file",
  fileOption: 'User ids and amounts, as CSV, TSV, XLSX or JSON',
  currencyOption: 'Default: the first',
  addOption: 'Add to balances instead of setting them',

  reading: 'Reading balances: {done, number} of {all, number}',
  setTitle: '💰 Set {count, plural, one {# balance} other {# balances}}?',
  addTitle: '💰 Add to {count, plural, one {# balance} other {# balances}}?',
  total: 'The file holds **{total}** in all. Currency: **{currency}**.',
  columns: 'Members come from {id}, and amounts from {amounts}.',
  playersSet:
    '{count, plural, one {# member has played. Their balance of {held} is} other {# members have played. Their balances, {held} in all, are}} replaced.',
  playersAdded:
    '{count, plural, one {# member has played, and keeps} other {# members have played, and keep}} the {held} that they hold.',
  newcomers:
    '{count, plural, one {# member has never played, and ends} other {# members have never played, and end}} with exactly the amount in the file. The rest of the starting kit is theirs too.',
  examples: 'First rows',
  example: '{member}: {amount}',
  notes: 'Notes',
  nothingYet: 'Nothing changes until you press Apply. This preview lasts {hours, number} hours.',
  apply: 'Apply',
  cancel: 'Cancel',
  discarded: 'The file was discarded. No balance has changed.',

  applyingTitle: '💰 Importing balances',
  undoingTitle: '↩️ Undoing the import',
  progress: '{done, number} of {all, number}',
  goesOn: 'Members can play meanwhile. It goes on to the end if you close this, or if the bot restarts.',
  refresh: 'Refresh',
  appliedTitle: '✅ Balances imported',
  wereSet: '{count, plural, one {# balance was} other {# balances were}} set. Currency: **{currency}**.',
  wereAdded: '{count, plural, one {# balance was} other {# balances were}} added to. Currency: **{currency}**.',
  atLimit: '{count, plural, one {# balance} other {# balances}} stopped at the most that a member can hold.',
  undoUntil: 'You can undo the whole import until {until}, here or from `/admin audit`.',
  undo: 'Undo',
  undoTitle: '↩️ Undo the import of {count, plural, one {# balance} other {# balances}}?',
  undoEffect:
    'Each member gives back what the import added, or gets back what it took. What they have earned or bought since stays theirs, and anyone who has spent the money stops at 0.',
  confirm: 'Confirm',
  back: 'Back',
  undoneTitle: '↩️ Import undone',
  wereUndone: 'The import of {count, plural, one {# balance} other {# balances}} was undone. Currency: **{currency}**.',
  fellShort:
    '{count, plural, one {# balance} other {# balances}} could not go all the way back, and stopped at 0 or at the most that a member can hold.',

  errorsTitle: 'The file has {count, plural, one {# error} other {# errors}}',
  firstErrors: 'Only the first {count, number} are listed.',
  mend: 'No balance has changed. Mend the file, and run `/admin balances` again.',
  gone: 'That import has expired or was discarded. Run `/admin balances` for a new one.',
  underWay: 'Another import of balances is under way. Press this again when it has finished.',
  showProgress: 'Show progress',
  currencyGone: 'The shop no longer has that currency, so no balance has changed. Run `/admin balances` again.',

  importSummary: 'Balance imported: {before} → {after}',
  undoSummary: 'Import undone: {before} → {after}',
  importsInStats: 'Imported balances',
  undosInStats: 'Undone imports',
});

// As in a sheet's own messages, there is no markdown, and a heading in quotes is the same in every language.
export const sayOfFile = defineMessages('balancesFile', {
  noHeadings: "the list has no headings; put a row such as 'user id,total' above it",
  noIdColumn:
    "no column holds user ids, which are numbers of 17 to 20 digits; names will not do, so add a 'user id' column",
  severalIdColumns: "{headings} each hold ids; give only the members' column the heading 'user id'",
  noAmountColumn: "no column holds amounts; add one with the heading 'total'",
  severalAmountColumns: "{headings} could each be the balance; give only the right one the heading 'total'",
  otherWorksheets:
    'only the first worksheet that has user ids is read, and {count, plural, one {# other is} other {# others are}} left out',

  noId: 'has no user id; give it one, or delete the row',
  notAnId: '{typed} is not a user id, which is a number of 17 to 20 digits',
  roundedId:
    'the id {typed} has been rounded by a spreadsheet; attach the export without opening it, or import it into the spreadsheet with the id column set to Text',
  allRounded:
    'the id {id} ends in zeros like all the others, so they have been rounded; attach the export without opening it, or keep the ids as text',
  repeatedId: 'has the same id as row {row, number, ::group-off}, {id}; remove one, or add them up',
  noAmount: 'has no amount; write 0, or delete the row',
  notAnAmount: '{typed} is not an amount, such as 1200',
  wrongSign: '{typed} has {sign}, which is not the sign of {currency}; write only the number, in full',
  tooPrecise: '{typed} has more decimals than {currency}, which has {decimals, number}; round it',
  tooLarge: '{typed} is more than a member can hold',
  negative: 'the amount is negative, and counts as 0',
});
