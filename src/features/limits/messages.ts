import { defineMessages } from '../../messages/define.ts';

export const say = defineMessages('limits', {
  group: 'Cap your spending, or take a pause',
  statusCommand: 'See your limits, and spent against won back',
  spendCommand: 'Cap what you spend in a day on boxes, pools and deal fees',
  currencyOption: 'Which currency to cap',
  amountOption: 'The most to spend in a day, or "none" to remove the cap',
  pauseCommand: 'Stop boxes, top-ups and deals for a while. It cannot be undone',
  daysOption: 'For how many days',

  title: '🛡️ Your limits',
  pausedUntil: '⏸️ **You are paused** until {until}.',
  notPaused: 'You are not on a pause.',
  countRestarts: "Today's count starts again {when}.",
  caps: 'Daily caps',
  noCaps: 'None. A cap limits what you spend on boxes, pools and deal fees.',
  capLeft: '{cap} a day, {left} left',
  capEnds: 'ends {when}',
  capRises: 'rises to {cap} {when}',
  today: 'Today',
  allTime: 'All time',
  noStakes: 'Nothing spent or won.',
  even: 'Spent {spent}, won back {won}: even',
  down: 'Spent {spent}, won back {won}: down {net}',
  up: 'Spent {spent}, won back {won}: up {net}',
  howCounted:
    'An item won counts at what it would have sold for at the time, and one spent at its price in the shop. Pets, upgrades and unopened boxes count as nothing.',
  pickCurrency: 'Set or change a daily cap…',
  takePause: 'Take a pause',
  pauseLonger: 'Pause for longer',
  confirm: 'Confirm',
  cancel: 'Cancel',

  capFormTitle: 'Set a daily cap',
  capLabel: 'The most to spend in a day',
  capPlaceholder: 'An amount, or none for no cap',
  confirmCapTitle: '🛡️ Change your cap?',
  cap: "{applies, select, later {A daily cap of {cap}, after a day's wait} other {A daily cap of {cap}}}",
  noCap: "{applies, select, later {No daily cap on {currency}, after a day's wait} other {No daily cap on {currency}}}",
  capSet: "{applies, select, later {✅ A daily cap of {cap}, after a day's wait.} other {✅ A daily cap of {cap}.}}",
  noCapSet:
    "{applies, select, later {✅ No daily cap on {currency}, after a day's wait.} other {✅ No daily cap on {currency}.}}",
  appliesAtOnce:
    'It applies at once to boxes, pools and deal fees, and what you have spent today counts. Raising or removing it later takes a day.',
  appliesLater: 'Your present cap stays for 24 hours after you confirm. To call the change off, set that cap again.',

  pauseFormTitle: 'Take a pause',
  pauseLabel: 'For how many days? (1 to {most, number})',
  confirmPauseTitle: '⏸️ Take a pause?',
  pause: 'A pause of {days, plural, one {# day} other {# days}}',
  pauseUntil: '**A pause of {days, plural, one {# day} other {# days}}**, until {until}.',
  whilePaused:
    'You will not be able to buy or open boxes, top up or start a deal. Your market orders for boxes are cancelled. You keep all that you have, and can still claim your daily, buy and sell items, and finish a game in progress.',
  cannotBeUndone: '**It cannot be undone or shortened**, by you or by an admin.',

  notForThem: 'The other player cannot take boxes on these terms now. Try without the boxes.',
  paused:
    '⏸️ You chose to pause until {until}, so boxes, top-ups and new deals are closed, and nothing was spent. You can still buy other things.',
  boxesInCart: 'To pay for your cart, take the boxes out first.',
  overCap:
    '🛡️ That would take {wanted}, and your daily cap of {cap} has {left} left, so nothing was spent. The count starts again {when}.',
  capUnchanged: 'You have already chosen {cap}. To change that, give another amount.',
  noCapUnchanged: 'You have already chosen no cap on {currency}. To change that, give another amount.',
  limitsChanged: 'You have changed your limits since you were asked this, so nothing was done. Look again.',
  pausedForLonger:
    'You are already paused until {until}, and a pause cannot be shortened. To extend it, give more days.',
});
