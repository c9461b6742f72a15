import { defineMessages } from '../../messages/define.ts';

export const say = defineMessages('selling', {
  sellCommand: 'Sell an item, your duplicates or a whole rarity',
  itemOption: 'What to sell at once (default: choose from a menu)',
  quantityOption: 'How many (default 1)',
  unitPrice: '{price} each',

  menuTitle: '💰 Sell',
  duplicates: 'Your duplicates, {count, plural, one {# item} other {# items}}, would fetch **{pays}**.',
  noDuplicates: 'You have no duplicates to sell.',
  nothingInBulk: 'You have nothing to sell in bulk: no unlocked item that the shop pays for.',
  menuHint: 'You see a preview first, and locked items are never sold. To sell one item, pick it in /inventory.',
  pickRarity: 'Sell by rarity…',
  rarityChoice: '{count, plural, one {# item} other {# items}} for {pays}',
  sellDuplicates: 'Sell duplicates',

  previewTitle: '💰 Check before you sell',
  emptyBatch: 'There is nothing of that sort to sell.',
  wouldSell: 'You would sell {count, plural, one {# item} other {# items}} for **{pays}**.',
  keepOne: 'You keep one of each.',
  leftForLater:
    'That is as much as one sale can hold. {count, plural, one {# more kind of item is} other {# more kinds of item are}} left for the next.',
  lockedLeftOut: '🔒 {count, plural, one {# locked item} other {# locked items}} left out.',
  confirm: 'Confirm',
  cancel: 'Cancel',

  saleTitle: '💰 Sale #{number, number, ::group-off}',
  soldItems: 'Sold {count, plural, one {# item} other {# items}} for **{pays}**.',
  sellMore: 'Sell more',
  summary: 'Got {pays} for selling {goods}',

  sellHeld: '{count, plural, =1 {Sell #} other {Sell all #}} · {pays}',
  sold: '✅ Sold {goods} for **{pays}**.',
  alreadySold: '✅ Already sold {goods} for **{pays}**.',

  noResalePrice:
    '{thing} cannot be sold: the shop has no price for it. You can /trade it, or discard it in /inventory.',
  notAnItem: '{thing} cannot be sold: only items can. /sell suggests which.',
  noneToSell: 'You have none of {thing} to sell. /inventory shows what you have.',
  tooFewToSell: 'You have only {held, number} of {thing}. Sell that many or fewer.',
  resaleChanged: '{thing} now sells for another price, so it was not sold. Take another look.',
  previewChanged: 'That has changed, so nothing was sold. Check it again.',
  inStats: 'Sales',
});
