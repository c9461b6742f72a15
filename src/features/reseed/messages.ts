import { defineMessages } from '../../messages/define.ts';

export const say = defineMessages('reseed', {
  reseedCommand: 'Preview a new catalog, then apply it. Given nothing: the default one',
  fileOption: 'A whole catalog, as YAML or JSON, or an exported ZIP',
  itemsOption: 'A CSV, TSV or XLSX of items. Alone, it updates the current catalog',
  presetOption: 'A ready-made catalog',
  exportCommand: 'Download the catalog, and its items as a sheet',
  versionsCommand: 'List every catalog that the shop has had',
  rollbackCommand: 'Preview going back to an earlier catalog, then apply it',
  versionOption: 'Its number in /admin versions',

  // The report of what would change also goes into a file and to the command line, so it holds no markdown.
  warnings: 'Warnings',
  notes: 'Notes',
  added: 'Added',
  changed: 'Changed',
  retired: 'Retired',
  boxes: 'Boxes',
  counts: '{added, number} added, {changed, number} changed, {retired, number} retired',
  entry:
    '{name} ({section, select, currencies {currency} rarities {rarity} boxes {box} packs {pack} deals {deal table} upgrades {upgrade} pets {pet} sets {set} quests {quest} other {item}})',
  about: '{entry}: {facts}',
  sellsFor: 'sells for {payout}',
  backFromRetirement: 'back from retirement',
  craftedFor: 'crafted for {cost}',
  setOf: '{count, plural, one {# item} other {# items}}',
  setPays: 'pays {reward}',
  setConsumes: 'takes the items',
  dropsFromNoBox: 'drops from no box',
  shopChanged: 'The shop: {change}',
  reordered:
    'The order of the {section, select, currencies {currencies} rarities {rarities} boxes {boxes} packs {packs} deals {deals} upgrades {upgrades} pets {pets} sets {sets} quests {quests} other {items}}',
  keyChanged: '{key} changed',
  fromTo: '{from} → {to}',
  notSold: 'not sold',
  noValue: 'none',

  withArt: 'with art',
  picturesStored:
    '{count, plural, one {Its picture is} other {Its # pictures are}} now stored in this server. If the export has other parts, attach each of them too',

  willFetch:
    '{count, plural, one {# picture is} other {# pictures are}} to be fetched from {hosts}, in the background, once this is applied',
  hostsToList:
    '{count, plural, one {# picture is} other {# pictures are}} left for Discord to show. To have cards drawn with them, whoever runs the bot must add this to ART_HOSTS: {hosts}',
  filesSkipped:
    '{count, plural, one {# file was} other {# files were}} left out, being neither a list nor a PNG, JPEG, WebP or GIF: {names}',
  namesGuessed:
    'The ZIP does not say which alphabet {count, plural, one {# name is} other {# names are}} in: {names}. If that looks wrong, zip the folder with a program that writes names as UTF-8',
  fetchFailed:
    '{address}: {fault, select, bytes {too large a file} pixels {too many pixels} format {not a PNG, JPEG, WebP or GIF} damaged {a damaged picture} slow {too slow} refused {the host has no picture there, or will not give it} throttled {the host says that it is asked too often} redirected {it leads outside ART_HOSTS, or in a circle} full {this server has no room for more art} other {the host cannot be reached}}',
  heldBy: '{entry}: held by {players, plural, =0 {nobody} one {# player} other {# players}}',
  holders:
    '{players, plural, one {# player holds} other {# players hold}} something that is retired, and will keep it.',
  box: '{name}: {price}, expected resale {resale}',
  boxWithSameOdds: '{name}: {price}, expected resale {resale}, same odds',
  shareOfPrice: '{resale} ({share, number, ::percent group-off})',
  boosterDraws:
    '{draws, plural, one {# draw} other {# draws}} in {slots, plural, one {# slot} other {# slots}}, with chances as shares of them all',
  newFirst: 'new items first',
  boxBonus: 'bonus {bonus}',
  noExtras: 'a plain box',
  withPity: 'With pity: {chances}',
  itemChances: 'Items: {chances}',
  noPrize: 'Nothing',
  missedKit:
    'Anyone who has already played gets no second starting kit, and so not its {money}. /admin grant can make that up',
  nothingDrops:
    'No box drops {count, plural, one {this new item} other {these # new items}}: {items}. A box with odds takes any item that has its tags; one with prizes or thresholds must name it, in the catalog file',
  nothingDropsEdited: 'No box drops {items}. A box takes an item that has its tags and a rarity in its odds',
  craftedPastTerms:
    "Crafting ignores the stock, limit, dates and role under which {items} {count, plural, one {is} other {are}} sold. To keep to them, set 'craft' to false",
  changedMoney:
    'The currency {id} keeps its id, so all the {was} that players have becomes {name} at the new prices. To start everyone from nothing, give it another id',
  closedMarket: 'Every open order in the market ends, and its owner gets back what was set aside for it.',
  fewerSlots:
    'Players will have {slots, plural, one {# slot} other {# slots}}, and retired items still fill theirs. Anyone with more kinds of item keeps them, but must free slots before buying or trading for another',
  boxWindfall: '{name} will be worth about {resale}, but has been sold for {paid}: players who stocked up can cash in',
  itemWindfall: '{name} will sell for {resale}, but has been sold for {paid}: players who stocked up can cash in',

  previewTitle: 'Preview: {name}',
  previewFrom:
    'From {origin, select, file {{name}} fileWithSheet {{name} with {sheet}} preset {the preset {name}} presetWithSheet {the preset {name} with {sheet}} rollback {a rollback to version {version, number, ::group-off}} import {an import of {name}} edit {an edit of {name}} fetch {fetching its pictures} other {the default catalog}}: **{counts}**.',
  untilApplied: 'Nothing changes until you press Apply, which makes this version {version, number, ::group-off}.',
  sectionTitle: '{title} ({count, number})',
  moreInFile: '…and {count, number} more, in the attached file',
  allInFile: 'The attached file has it all',
  fileCutShort: 'The rest does not fit in a file.',
  apply: 'Apply',
  cancel: 'Cancel',
  noChange: 'No change: that is what the shop has now, as version {version, number, ::group-off}.',
  appliedTitle: 'Version {version, number, ::group-off} is live',
  applied: '**{name}**: {counts}.',
  playersKeepAll: 'Players see it on their next action, and keep all that they own.',
  rollBack: 'Roll back',
  cancelled: 'Cancelled. The shop is as it was.',
  alreadyApplied: 'That preview has already been applied. To undo it, roll back to the version before.',

  export: 'Export',
  exportTitle: 'Version {version, number, ::group-off} of the shop',
  exportedSheet:
    '**items.xlsx** and **items.csv** open in any spreadsheet. Edit either, and attach it to `/admin reseed` as `items`.',
  exportedCatalog: '**catalog.yaml** is the whole shop, with its boxes and odds. Attach it as `file`.',
  exportedArt: 'These hold no pictures. For the shop with its art, press **ZIP with art**.',
  exportZip: 'ZIP with art',
  zipTitle: 'Version {version, number, ::group-off} with its art',
  zipHolds:
    'It holds the catalog and {pictures, plural, =0 {no pictures} one {# picture} other {# pictures}}. Attach it to `/admin import` in any server to bring the shop back.',
  zipPart: 'This is part {number, number} of {count, number}. Keep them all, and attach each, in any order.',
  nextPart: 'Next part',
  previewComesFirst: 'Either way you see a preview first.',

  versions: 'Versions',
  versionsTitle: 'Versions of the shop',
  version: 'Version {version, number, ::group-off}',
  liveVersion: '**Version {version, number, ::group-off}** (live)',
  versionFrom:
    '{catalog}, from {origin, select, file {{name}} fileWithSheet {{name} with {sheet}} preset {the preset {name}} presetWithSheet {the preset {name} with {sheet}} rollback {a rollback to version {version, number, ::group-off}} import {an import of {name}} edit {an edit of {name}} fetch {fetching its pictures} other {the default catalog}}',
  firstCatalog: 'The catalog that the server started with',
  commandLine: 'the command line',
  pickRollback: 'Preview a rollback to…',

  readingPictures: 'Reading pictures: {done, number} of {all, number}',
  storingPictures: 'Storing pictures: {done, number} of {all, number}',
  fetchingTitle: 'Fetching pictures',
  fetching: '{done, number} of {all, number}',
  fetchingGoesOn:
    'This goes on in the background, and the shop is open meanwhile. The pictures appear together, as a new version.',
  fetchedTitle: 'No pictures are waiting',
  fetchedAll: 'Every picture that could be fetched is in the shop.',
  fetchesFailed: '{count, plural, one {# address} other {# addresses}} gave no picture, which leaves a plain card:',
  refresh: 'Refresh',
  fetchAgain: 'Try again',
  fetchPictures: 'Fetch pictures',

  nothingChanged: 'Nothing has changed.',
  notZip: '{name} is a kind of archive that cannot be opened here. Make a ZIP of the folder instead.',
  zipTooLarge: '{name} is larger than the limit of {most, number} MiB. Split it: several imports add up.',
  zipUnpacksTooLarge: '{name} unpacks to more than the limit of {most, number} MiB. Split it: several imports add up.',
  zipTooManyFiles: '{name} holds more than the limit of {most, number} files. Split it: several imports add up.',
  zipDamaged: '{name} is damaged, cut short or not a ZIP. Zip the folder again.',
  zippedDamaged: '{name} is damaged where it holds {inner}. Zip the folder again.',
  zipEncrypted: '{name} is locked with a password. Zip the folder again without one.',
  zipUnknownMethod:
    '{name} is compressed in a way that cannot be read here. Zip the folder again with the usual method, Deflate.',
  zipNested: '{name} holds another archive, {inner}, and a ZIP inside a ZIP is not opened. Import that one by itself.',
  zipEmpty: '{name} holds no list (CSV, TSV, XLSX or JSON) and no picture (PNG, JPEG, WebP or GIF).',
  zipSeveralLists: '{name} holds more than one list: {lists}. Keep one in it, and import the others by themselves.',
  zipWithoutCatalog: '{name} holds no catalog, so it is not an export. Import it instead.',

  errorsTitle: '{count, plural, one {# error} other {# errors}}: nothing has changed',
  mendErrors: '{count, plural, one {Mend it} other {Mend them}}, then attach the file again.',
  cannotComeBack: 'That version cannot come back as it is. Pick another, or export the shop and edit it.',
  fileTooLarge: '{name}: the file is larger than the limit of {most, number} MiB',
  pace: 'A daily player collects about {day, number} of {collectable, plural, one {# item} other {# items}} by day 1, {week, number} by day 7 and {month, number} by day 30.',
  paceAtLeast:
    'A daily player collects at least {day, number} of {collectable, plural, one {# item} other {# items}} by day 1, {week, number} by day 7 and {month, number} by day 30.',
  twoCatalogs: 'Give either a `file` or a `preset`, not both. A sheet of `items` can go with either.',
  downloadFailed: '**{name}** could not be fetched from Discord. Nothing has changed; attach it again.',
  previewExpired:
    'That preview has expired or was cancelled, and nothing has changed. Run the command again for a new one.',
  previewOvertaken:
    'Another version was applied since that preview, so nothing has changed. Run the command again to compare with it.',
  unknownVersion:
    'There is no version {version, number, ::group-off}: the latest is {latest, number, ::group-off}. Pick one from the list.',
});
