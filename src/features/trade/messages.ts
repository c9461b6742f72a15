import { defineMessages } from '../../messages/define.ts';

export const say = defineMessages('trade', {
  command: 'Offer another player a swap or a gift',
  userOption: 'With whom',
  giveOption: 'What you give (more can be added afterwards)',
  giveAmountOption: 'How many or how much you give, such as 3 or 7.99',
  getOption: 'What you ask for (leave it out for a gift)',
  getAmountOption: 'How many or how much you ask for',
  theyHave: 'they have {count, number}',

  offers: '🤝 {maker} offers {invited} a trade.',
  sideHeading:
    '{standing, select, open {{giver} **gives**} settled {{giver} **gave**} other {{giver} **would have given**}}',
  emptySide: '*Nothing*',
  resale:
    'Resale value: **{value}**{unpriced, plural, =0 {} one {, and # thing that the shop does not buy back} other {, and # things that the shop does not buy back}}',
  noResale:
    'Resale value: **none**{unpriced, plural, =0 {} one {, and # thing that the shop does not buy back} other {, and # things that the shop does not buy back}}',
  gift: '🎁 A gift: {giver} gets nothing back.',
  lopsided: '⚖️ Lopsided: {giver} gives at least twice the resale value.',
  fillIn: 'Either of you can fill in the two sides below.',
  proposed: '✅ {proposer} has accepted. Waiting for {partner}.',
  changed: '✅ {proposer} **changed the offer** and accepts it. Waiting for {partner}.',
  terms: 'Revision {revision, number, ::group-off} · Nothing is reserved · Expires {when}',
  settled: '✅ **Trade complete.**',
  declined: '{invited} declined the offer. Nothing changed hands.',
  withdrawn: '{maker} withdrew the offer. Nothing changed hands.',
  expired: 'The offer expired. Nothing changed hands.',
  forgotten: 'This offer has ended. If it was accepted, it is in /history.',

  addToOffered: 'Add to what is offered…',
  addToAsked: 'Add to what is asked for…',
  held: 'has {count, number}',
  typeAName: 'Type a name…',
  removeLine: 'Remove a line…',
  accept: 'Accept',
  decline: 'Decline',
  formTitle: 'Add to the trade',
  nameLabel: 'Item, box, pet or currency',
  namePlaceholder: 'Its full name or id',
  amountLabel: 'Amount on this side, in all',
  amountPlaceholder: 'Such as 3, or 7.99 of money',

  listTitle: '🤝 Trading',
  intro: 'Swap or give items, boxes, pets and money. An offer is posted in the channel, and you both can change it.',
  introWhenOff: 'An admin has turned trading off in this server.',
  noOffers: 'You have no open offers.',
  nothingYet: 'Nothing yet',
  swap: '{give} for {get}',
  listed: '**{number, number, ::group-off}.** With {partner}: {terms}',
  choice: '{number, number, ::group-off}. {terms}',
  yourTurn: 'Your turn · expires {when}',
  theirTurn: 'Their turn · expires {when}',
  tradeWith: 'Trade with…',
  pickOffer: 'Post an open offer again…',

  gotGiftSummary: 'Trade: got {got} as a gift',
  gaveGiftSummary: 'Trade: gave {gave} as a gift',
  swapSummary: 'Trade: gave {gave} for {got}',
  pastTrade: '🤝 Trade #{number, number, ::group-off}, with {partner}',
  youGave: '**You gave**',
  youGot: '**You got**',

  tradingOff: 'Trading is turned off in this server. An admin can turn it on with /admin settings.',
  notAPartner:
    '{why, select, self {You cannot trade with yourself. Choose another player.} bot {Bots do not trade. Choose a person.} other {That person is not a member of this server. Choose someone who is.}}',
  daysNeeded: 'Trading here needs {days, plural, one {# day} other {# days}} in the server.',
  canTradeLater: '{whose, select, own {You can trade {when}.} other {{player} can trade {when}.}} Try again then.',
  mustJoin: '{whose, select, own {You must join it first.} other {{player} must join it first.}}',
  untradable: '{thing} cannot be traded here. Leave it out of the offer.',
  untradableUpgrade: '{thing} is an upgrade, and upgrades cannot be traded. Leave it out of the offer.',
  amountAlone: '`{amountOption}` needs `{option}` to say of what. Try again with both.',
  amountNeeded: 'How much {thing}? Try again with `{amountOption}`.',
  tooManyOffers:
    'You have made {most, plural, one {# offer that is} other {# offers that are}} still open, the most allowed. Decline one first.',
  tooManyLines:
    'A side holds at most {most, plural, one {# line} other {# lines}}. Remove one, or make a second offer.',
  alreadyInvited: 'You already have an empty offer open with {partner}. Fill that one in.',
  alreadyOffered: 'You have already made that offer to {partner}, and it is still open.',
  postAgain: 'Post it again',
  notYourOffer: 'That offer is between two other players. /trade makes your own.',
  blankOffer: 'The offer is empty. Add something to either side first.',
  awaitsPartner: 'You accepted this by proposing it. Wait for {partner}, or press Decline to call it off.',

  youLack: 'Your side cannot go through: you do not have **{goods}**. Change that line, or try again once you do.',
  theyLack:
    "{player}'s side cannot go through: they do not have **{goods}**. Change that line, or try again once they do.",
  youLocked:
    'Your side cannot go through: you have locked {thing}. Leave it out, or try again once you unlock it in /inventory.',
  theyLocked:
    "{player}'s side cannot go through: they have locked {thing}. Leave it out, or try again once they unlock it in /inventory.",
  youOwnOne: 'Your side cannot go through: you already have {thing}, and nobody can have two. Remove that line.',
  theyOwnOne:
    "{player}'s side cannot go through: they already have {thing}, and nobody can have two. Remove that line.",
  youAreFull:
    'Your side cannot go through: your {thing} would pass the limit of 10^15 that one player can hold. Lower that line.',
  theyAreFull:
    "{player}'s side cannot go through: their {thing} would pass the limit of 10^15 that one player can hold. Lower that line.",
  youNeedRoom:
    'Your side cannot go through: you would need {used, plural, one {# slot} other {# slots}}, and have {total, number}. Free {over, plural, one {# slot} other {# slots}} in /inventory, then accept again.',
  theyNeedRoom:
    "{player}'s side cannot go through: they would need {used, plural, one {# slot} other {# slots}}, and have {total, number}. Once they free some, accept again.",

  lineAdded: 'Added {after}',
  lineRemoved: 'Removed ~~{before}~~',
  lineChanged: '~~{before}~~ is now {after}',
  justChanged: 'The offer changed a moment ago, so nothing was done. If you agree to this, press again:',
  sinceChanged:
    'The offer has changed since you saw it, so nothing was done. Read it again before you accept or change it.',
  sinceSettled: 'That trade is already complete. /history has it.',
  sinceDeclined: 'That offer was declined, so nothing was done. /trade makes a new one.',
  sinceWithdrawn: 'That offer was withdrawn, so nothing was done. /trade makes a new one.',
  sinceExpired: 'That offer has expired, so nothing was done. /trade makes a new one.',
  sinceForgotten: 'That offer has ended, so nothing was done. /trade makes a new one.',
  inStats: 'Trades',
});
