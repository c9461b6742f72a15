import { defineMessages } from '../../messages/define.ts';

export const say = defineMessages('privacy', {
  group: 'Export or delete your data',
  title: '🔒 Your data',
  whatIsStored:
    'For this server, the bot stores your Discord id, what you hold and what you have done in the game. It stores no name, and cannot read your messages.',
  nothingStored: 'The bot stores nothing about you in this server. It starts to when you play: see /help.',

  exportCommand: 'Get a file of all your data in this server',
  exportButton: 'Export my data',
  exportTitle: '📤 Your data',
  firstPart:
    'Here is what the bot stores about you in this server. Secrets still in use are given as their commitments.',
  laterPart: 'Here is your history after #{after, number, ::group-off}.',
  partEnds: 'It is too long for one file: this one ends at #{last, number, ::group-off}.',
  nextPart: 'Next part',
  unitsNote:
    'Amounts in text are in whole units. Amounts in numbers are in the smallest unit: 799 is 7.99 of a currency with two decimals.',

  deleteCommand: 'Delete your data in this server',
  deleteButton: 'Delete my data',
  deleteTitle: '🗑️ Delete your data?',
  deletesPlayer:
    'This deletes your balances, items, boxes, history, collection, pity, open trades and orders, and any game in progress, in this server. **It cannot be undone**, and you start again with nothing.',
  revealFirst: 'To check past draws, run /fair reveal first.',
  deletesRecords:
    'You have never played here. This ends any trade offers made to you, and takes your id out of the record of what admins did.',
  confirmWithin: 'Confirm works for {minutes, plural, one {# minute} other {# minutes}}.',
  confirm: 'Confirm',
  cancel: 'Cancel',
  expired: 'That question is too old, so nothing was deleted. Ask again if you still want to.',

  keptTitle: 'What is kept, so that deleting is no way round a rule',
  keptAccount: '- Your Discord id, how many actions you took and when you deleted. There is no second starting kit.',
  keptAllowances:
    "- Whether you have had today's daily and deal games, and how many you bought of things with a limit.",
  keptClaims:
    '- Which gifts and codes you have had, until they end, and when you typed a wrong code, for a few minutes.',
  keptSets: '- Which sets have paid you their reward.',
  keptLimits: "- Your pause and caps, and today's spending against them.",
  keptRoles: '- A role that the bot has still to give or take away, until it has.',
  keptByOthers: "- Other players' own records of trades and market fills with you, and the admin log without your id.",

  deletedTitle: '🗑️ Your data is deleted',
  playerDeleted: 'You can play on whenever you like, with a new secret. Start from /shop: older buttons are void.',
  recordsDeleted: 'The bot now stores nothing about you in this server. If you play, you get the starting kit.',
  deletedSummary: 'Deleted all earlier data',
});
