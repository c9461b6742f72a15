import { defineMessages } from '../messages/define.ts';

// What is wrong with a catalog. Most of these follow the place that they speak of, as in `items.rope.name: is empty`.
// They hold no markdown. A word in quotes is one of the format's keys or values, and is the same in every language.

export const say = defineMessages('catalog', {
  onLine: 'line {line, number, ::group-off}: {problem}',
  atPlace: '{place}: {problem}',
  sameSlip: 'the same slip in {count, number} places, such as:\n{examples}',
  wholeCatalog: 'the catalog',

  tooLarge:
    '{file, select, catalog {the catalog} sheet {the sheet} other {the file}} is larger than the limit of 10 MiB',
  workbook:
    '{file, select, catalog {the catalog} other {the sheet}} is a workbook or an archive, not a text file. Save it as CSV.',
  notUtf8: '{file, select, catalog {the catalog} other {the sheet}} is not UTF-8 text.',
  savingACatalog: 'In your editor choose Save As, with the encoding UTF-8',
  savingASheet:
    'In Excel choose File > Save As > CSV UTF-8; in Google Sheets, File > Download > Comma-separated values',
  notACatalog: "this is not a catalog, which starts with 'format: 1'. A sheet of items goes in 'items'",
  outgrowsExport: 'written out in full, the catalog is past the limit of 10 MiB',
  tooManyEntries: 'has {count, plural, one {# entry} other {# entries}}, past the limit of {limit, number}',
  tooManyErrors: 'has too many errors to list; check its longest list',

  missing: 'is missing',
  noValue: 'has no value; give it one, or remove it',
  commentedOut: 'has no value, as # starts a comment; put the value in quotes, such as "#3b82f6"',
  readAsTruth: 'was read as {value}; put it in quotes if it is text',
  notText: 'must be text or a number',
  notTruth: 'must be true or false',
  notList: 'must be a list',
  notKeyed: 'must be keys with values',
  notOneOf: 'must be one of: {values}',
  pastLimit: 'is past the limit of {limit, number}',
  tooFew: 'needs at least {least, number}',
  notValid: 'is not valid',
  standsAlone: '{key} stands alone; if it belongs to the text before the comma, put that text in quotes',
  unknownKey: 'key {typed} is unknown',

  empty: 'is empty',
  tooLong:
    'is longer than {most, plural, one {{most, number, ::group-off} character} other {{most, number, ::group-off} characters}}',
  controlCharacter: 'contains a control character',
  notOneLine: 'must be on one line',
  notId: '{typed} may hold only lower-case letters, digits and hyphens',
  tryId: 'try {id}',
  notAddress: 'must be an http or https address',
  doubtfulHost:
    'Discord is likely to reject an image from {host}, and then none is shown; use a public host with no underscore in its name',
  notArt:
    'must be the 64 characters that an import wrote for a picture; add pictures with /admin import, or put an address under image',
  notColor: 'must be a colour in quotes, such as "#3b82f6"',
  notRole: 'must be the id of a Discord role: 17 to 20 digits',
  notInstant: 'must be an instant, such as 2027-01-31T18:00:00Z',
  notEmoji: 'must be one emoji, such as 🎁 or <:name:123456789012345678>, not its name',
  hasComma: '{typed} has a comma; write decimals with a point, as in 1.50, and thousands with no separator, as in 1200',
  notDecimal: 'must be a number of zero or more, such as 7.99, not {typed}',
  notSigned: 'must be a number, such as 12 or -0.5, not {typed}',
  notWhole: 'must be a whole number from {least, number} to {most, number}, not {typed}',
  leaveOutSign: 'leave out the sign',
  notPositive: 'must be more than 0',
  notPercent: 'must be a percentage from 0 to 100',
  notBelow: 'must be below {limit, number}',
  notAtMost: 'must be at most {limit, number}',
  notPrice: 'must be a bundle such as {example}, or a list of up to {most, number}',
  notBundleOrOff: 'must be a bundle such as {example}, or false',
  unknownFormat: 'must be 1, the only format that this release reads',

  unknownId: '{kind, select, item {item} currency {currency} box {box} other {id}} {typed} is unknown',
  unknownRarity: 'rarity {typed} is unknown',
  didYouMean: 'did you mean {meant}?',
  idTaken: '{id} is already used in {section}',
  wrongKind:
    '{id} is of kind {kind, select, currency {currency} box {box} upgrade {upgrade} pet {pet} other {item}}, not {wanted, select, currency {currency} box {box} other {item}}',
  untradableMarketCurrency: '{id} has tradable: false, so players cannot pay each other in it. Choose another currency',
  kindChanged:
    '{id} has been of kind {was, select, currency {currency} box {box} upgrade {upgrade} pet {pet} other {item}} in this server, and cannot become of kind {kind, select, currency {currency} box {box} upgrade {upgrade} pet {pet} other {item}}; give it another id',
  decimalsChanged:
    '{id} has had {decimals, plural, one {# decimal} other {# decimals}} in this server, and balances would change with any other number; keep {decimals, number}, or give it another id',
  amountNotANumber: '{amount} is not a number',
  amountTooPrecise: '{amount} has more decimals than the {decimals, number} that {id} has',
  amountTooLarge: '{amount} is above the limit of 10^15 smallest units',

  endsTooSoon: "must be later than 'from'",
  nothingToRestock: "needs a 'stock' or a 'limit' to renew",
  useDoesNothing: "needs 'give', 'role' or 'perks'",
  needsHours: "needs 'hours': how long its perks last",
  emptySet: 'no item has the tag {typed}',
  consumesForNothing: "needs a 'reward' to give for the items",

  needsOneTable: "needs exactly one of 'odds', 'prizes', 'thresholds' and 'contents'",
  needsContents: "needs the box to have 'contents'",
  needsSlotWithOdds: "needs a slot with 'odds'",
  belongsInSlot: "belongs in a slot, as the box has 'contents'",
  slotNeedsOneTable: "needs exactly one of 'odds' and 'prizes'",
  slotNeedsOdds: "needs the slot to have 'odds'",
  specialCountsNothing: 'cannot be in a special box, which has no pity and moves no counter',
  tooManyDraws: 'has {draws, number} draws in all, past the limit of {limit, number}',
  tooManyPrizes:
    "has slots that list more than the limit of {limit, number} prizes between them; join like slots with a larger 'draws', or narrow them with tags",
  groupTwiceInBox:
    'shares the group {group} with another slot of this box; join the two slots, or give each a group of its own',
  needsOdds: "needs the box to have 'odds'",
  needsPrice: "needs a 'price'",
  needsWeight: 'needs a weight above 0',
  emptyRarity: 'gives {given, select, pity {pity} other {weight}} to rarity {rarity}, which has no items that can drop',
  emptyTaggedRarity:
    'gives {given, select, pity {pity} other {weight}} to rarity {rarity}, which has no items tagged {tags} that can drop',
  mayDropNothing: "drops nothing on {share, number, percent} of draws; raise one to 100, or set 'allowEmpty: true'",
  containsItself: 'contains itself: {circle}',
  nestedBoxes: 'holds boxes within boxes past the limit of {limit, number} deep',

  secondRule: '{rarity} already has a rule; one rule can be both hard and soft',
  needsSoftFrom: "needs a 'softFrom'",
  needsHardOrSoft: "needs 'hard', or 'softFrom' and 'softStep'",
  needsSoftStep: "needs a 'softStep' above 0",
  softAfterHard: "must not be later than 'hard'",
  featuredWithoutWeight: '{id} can never drop: its weight is 0',
  featuredOutsideOdds: '{id} can never drop: the box gives no weight to {rarity}',
  nothingOnMiss: 'must be 100, as no other {rarity} item can drop on a miss',
  differsInGroup: 'must be the same as in {box}, which shares the pity group {group}',
  tooManyCounters:
    "has too many combinations of counters to work out exact odds, past the limit of {limit, number} for {limited, select, box {a box} other {a catalog}}; use fewer rules or a lower 'hard'",

  listedTwice: "is in the list twice; join the two entries' 'give'",
  tooManyDailies: 'must be at most {most, number}, as the daily reward is claimed once a day',
  notQuestTarget:
    '{wanted, select, nothing {cannot be set for a quest to claim the daily reward} open {{typed} is not a box or a rarity} buy {{typed} is not a rarity or something that can be bought} item {{typed} is not an item or a rarity} deal {{typed} is not a deal table} other {{typed} is not a rarity or something that a player can hold}}',

  twoBankers: "takes either 'divisor' or 'percents', not both",
  wrongRounds:
    'must leave two cases: they open {opened, number} of the {cases, number}, and should open {wanted, number}',
  tooFewPercents: 'has too few entries: {count, number}, and needs one for each round, which is {rounds, number}',
  offerTooLarge: 'could offer more than the limit of 10^15 smallest units',
});
