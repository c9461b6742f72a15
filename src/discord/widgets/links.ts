import { refOf } from '../../catalog/catalog.ts';
import type { Thing } from '../../catalog/model.ts';
import { defineRoute } from '../screens/route.ts';
import type { Button } from '../screens/screen.ts';
import { say } from './messages.ts';

// The places that one feature's screens send a player to in another. They are here so that features can link
// to each other without importing each other. A route that only its own feature posts stays in that folder.

export const shopRoute = defineRoute('shop', { page: 'number', tab: 'text' });
export const productRoute = defineRoute('product', { thing: 'text' });
export const oddsRoute = defineRoute('odds', { box: 'text' });
export const cartRoute = defineRoute('cart', { page: 'number' });
export const addToCartRoute = defineRoute('add', { thing: 'text', quantity: 'number', pay: 'text' });
export const askQuantityRoute = defineRoute('add-ask', { thing: 'text', pay: 'text' });
export const boxesRoute = defineRoute('boxes', { page: 'number' });
export const openPurchaseRoute = defineRoute('open-bought', { receipt: 'number' }, { commits: true });
/** `version` is the account's when the price that `fingerprint` stands for was shown. */
export const buyAndOpenRoute = defineRoute(
  'buy-open',
  { version: 'number', fingerprint: 'text', thing: 'text' },
  { commits: true },
);
export const dealRoute = defineRoute('deal', { table: 'text' });
export const inventoryRoute = defineRoute('inv', { page: 'number', user: 'text', filter: 'text' });
export const collectionRoute = defineRoute('collection', {});
export const wishlistRoute = defineRoute('wishlist', {});
export const leaderboardRoute = defineRoute('leaderboard', {});
export const cardRoute = defineRoute('card', { thing: 'text' });
export const sellRoute = defineRoute('sell', {});
/** `after` is the player's `version` when the button was drawn, so that a double click uses once. */
export const useRoute = defineRoute('use', { after: 'number', quantity: 'number', thing: 'text' }, { commits: true });
export const topUpRoute = defineRoute('topup', { page: 'number' });
export const tradesRoute = defineRoute('trades', { page: 'number' });
/** Only for someone who has played, and so is known not to be a bot. */
export const tradeWithRoute = defineRoute('trade-with', { user: 'text' });
export const marketRoute = defineRoute('market', { page: 'number', filter: 'text' });
export const operationRoute = defineRoute('operation', { number: 'number', page: 'number' });
export const historyRoute = defineRoute('history', { page: 'number' });
export const balanceRoute = defineRoute('balance', {});
export const dailyRoute = defineRoute('daily', {});
export const questsRoute = defineRoute('quests', { page: 'number' });
export const fairnessRoute = defineRoute('fair', {});
export const limitsRoute = defineRoute('limits', {});
export const privacyRoute = defineRoute('privacy', {});
export const helpRoute = defineRoute('help', {});
export const editShopRoute = defineRoute('edit-shop', {});

export const LINKS = {
  editShop: { target: editShopRoute.to({}), label: say.editShop(), emoji: '✏️' },
  shop: { target: shopRoute.to({ page: 0, tab: '' }), label: say.shop(), emoji: '🏪' },
  cart: { target: cartRoute.to({ page: 0 }), label: say.cart(), emoji: '🛒' },
  boxes: { target: boxesRoute.to({ page: 0 }), label: say.boxes(), emoji: '📦' },
  deal: { target: dealRoute.to({ table: '' }), label: say.deal(), emoji: '💼' },
  inventory: { target: inventoryRoute.to({ page: 0, user: '', filter: '' }), label: say.inventory(), emoji: '🎒' },
  collection: { target: collectionRoute.to({}), label: say.collection(), emoji: '📖' },
  wish: { target: wishlistRoute.to({}), label: say.wishlist(), emoji: '🌠' },
  leaderboard: { target: leaderboardRoute.to({}), label: say.leaderboard(), emoji: '🏆' },
  sell: { target: sellRoute.to({}), label: say.sell(), emoji: '💰' },
  trades: { target: tradesRoute.to({ page: 0 }), label: say.trades(), emoji: '🤝' },
  market: { target: marketRoute.to({ page: 0, filter: '' }), label: say.market(), emoji: '🏷️' },
  history: { target: historyRoute.to({ page: 0 }), label: say.history(), emoji: '📜' },
  balance: { target: balanceRoute.to({}), label: say.balanceLink(), emoji: '👛' },
  daily: { target: dailyRoute.to({}), label: say.daily(), emoji: '🌅' },
  quests: { target: questsRoute.to({ page: 0 }), label: say.quests(), emoji: '🧭' },
  fairness: { target: fairnessRoute.to({}), label: say.fairness(), emoji: '⚖️' },
  topup: { target: topUpRoute.to({ page: 0 }), label: say.topup(), emoji: '💳' },
  limits: { target: limitsRoute.to({}), label: say.limits(), emoji: '🛡️' },
  privacy: { target: privacyRoute.to({}), label: say.privacy(), emoji: '🔒' },
  help: { target: helpRoute.to({}), label: say.help(), emoji: '❔' },
} as const satisfies Record<string, Button>;

/** Leads to the thing's card in the player's own inventory. */
export function cardButton(thing: Thing): Button {
  return { target: cardRoute.to({ thing: refOf(thing.id) }), label: say.seeInInventory(), emoji: '🎒' };
}
