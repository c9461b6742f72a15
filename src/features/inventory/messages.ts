import { defineMessages } from '../../messages/define.ts';

export const say = defineMessages('inventory', {
  inventoryCommand: 'See what you own',
  userOption: 'Whose inventory (default: yours)',
  filterOption: 'A kind, a rarity, a tag or part of a name',

  ownTitle: '🎒 Your inventory',
  othersTitle: '🎒 Inventory',
  notPlayed: '{user} has not played here yet. /shop gets them started.',
  empty: 'Nothing here yet. /shop has boxes.',
  noMatch: 'Nothing here matches “{filter}”.',
  levelMark: 'level {level, number}',
  activeMark: '⭐ active',
  retiredMark: '*(retired)*',
  perks: 'Perks in effect',
  wearsOff: '{item} wears off {when}',
  count: '{items, plural, one {# item} other {# items}} of {kinds, plural, one {# kind} other {# kinds}}',

  collected: '{bar} {found, number} of {all, number} collected',
  onMarket: '🏷️ {count, number} set aside for market orders: /market orders',
  pickOwn: 'Open, use, sell or lock…',
  pickOthers: 'Take a closer look…',
  pickFilter: 'Show only…',
  everything: 'Everything',
  kind: '{kind, select, box {Boxes} item {Items} upgrade {Upgrades} pet {Pets} other {Currencies}}',

  noneLeft: 'None of that is left.',
  retired: '*Retired: the shop no longer has it.*',
  youOwn: 'You own',
  theyOwn: 'They own',
  use: 'Use',
  sellSome: 'Sell some…',
  lock: 'Lock',
  unlock: 'Unlock',
  makeActive: 'Make active',
  back: 'Back',
  seeInShop: 'See in shop',
  saleTitle: 'Sell how many?',
  quantityLabel: 'Quantity',
  locked: '🔒 Locked. It will not be sold, used or spent.',
  unlocked: '🔓 Unlocked.',
  petChosen: '⭐ This is now your active pet.',

  itemLocked: '{thing} is locked, so it was not spent. Unlock it in /inventory first.',
  noRoom:
    'That does not fit: it would take {used, plural, one {# slot} other {# slots}}, and you have {total, number}. Free {over, plural, one {# slot} other {# slots}} in /inventory, or look for more in /shop. Selling or discarding all of an item frees its slot.',
  othersNoRoom:
    'That does not fit: it would take {used, plural, one {# slot} other {# slots}}, and {user} has {total, number}. Ask them to make room first.',
});
