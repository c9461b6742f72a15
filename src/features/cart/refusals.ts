import type { Pack, Thing } from '../../catalog/model.ts';
import { defineRefusal } from '../../kernel/refusal.ts';

export const notInShop = defineRefusal<{ thing: Thing }>('not-in-shop');
export const paidWhenOpened = defineRefusal<{ box: Thing }>('paid-when-opened');
export const soldAsPack = defineRefusal<{ pack: Pack }>('sold-as-pack');
/** The cart has a line that can no longer be bought. */
export const lineUnsold = defineRefusal('line-unsold');
export const notForSale = defineRefusal<{ thing: Thing }>('not-for-sale');
export const cartFull = defineRefusal('cart-full');
export const lineFull = defineRefusal<{ thing: Thing; inCart: number }>('line-full');
export const totalTooLarge = defineRefusal('total-too-large');
export const cartEmpty = defineRefusal('cart-empty');
/** The message that was pressed shows an older cart. */
export const cartChanged = defineRefusal('cart-changed');
export const priceChanged = defineRefusal('price-changed');
/** A "Buy now" button that shows a price no longer asked. */
export const shownPriceGone = defineRefusal<{ thing: Thing }>('shown-price-gone');
/** A second of a pet, or a level past an upgrade's top. */
export const noMoreToOwn = defineRefusal<{ thing: Thing; held: number; inCart: number }>('no-more-to-own');
