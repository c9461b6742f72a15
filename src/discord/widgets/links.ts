import { refOf } from '../../catalog/catalog.ts';
import type { Thing } from '../../catalog/model.ts';
import { defineRoute } from '../screens/route.ts';
import type { Button } from '../screens/screen.ts';

// The places that one feature's screens send a player to in another. They are here so that features can link
// to each other without importing each other. A route that only its own feature posts stays in that folder.

export const shopRoute = defineRoute('shop', { page: 'number', tab: 'text' });
export const productRoute = defineRoute('product', { thing: 'text' });
export const oddsRoute = defineRoute('odds', { box: 'text' });
export const cartRoute = defineRoute('cart', { page: 'number' });
export const addToCartRoute = defineRoute('add', { thing: 'text', quantity: 'number', pay: 'text' });
export const askQuantityRoute = defineRoute('add-ask', { thing: 'text', pay: 'text' });
export const boxesRoute = defineRoute('boxes', { page: 'number' });
export const openPurchaseRoute = defineRoute('open-bought', { receipt: 'number' });
export const dealRoute = defineRoute('deal', { table: 'text' });
export const inventoryRoute = defineRoute('inv', { page: 'number', user: 'text', filter: 'text' });
export const collectionRoute = defineRoute('collection', {});
export const leaderboardRoute = defineRoute('leaderboard', {});
export const cardRoute = defineRoute('card', { thing: 'text' });
export const sellRoute = defineRoute('sell', {});
/** `after` is the player's `version` when the button was drawn, so that a double click uses once. */
export const useRoute = defineRoute('use', { after: 'number', quantity: 'number', thing: 'text' });
export const topUpRoute = defineRoute('topup', { page: 'number' });
export const tradesRoute = defineRoute('trades', { page: 'number' });
/** Only for someone who has played, and so is known not to be a bot. */
export const tradeWithRoute = defineRoute('trade-with', { user: 'text' });
export const operationRoute = defineRoute('operation', { number: 'number', page: 'number' });
export const historyRoute = defineRoute('history', { page: 'number' });
export const balanceRoute = defineRoute('balance', {});
export const dailyRoute = defineRoute('daily', {});
export const fairnessRoute = defineRoute('fair', {});
export const limitsRoute = defineRoute('limits', {});
export const privacyRoute = defineRoute('privacy', {});
export const helpRoute = defineRoute('help', {});

export const LINKS = {
  shop: { target: shopRoute.to({ page: 0, tab: '' }), label: 'Shop', emoji: '🏪' },
  cart: { target: cartRoute.to({ page: 0 }), label: 'Cart', emoji: '🛒' },
  boxes: { target: boxesRoute.to({ page: 0 }), label: 'My boxes', emoji: '📦' },
  deal: { target: dealRoute.to({ table: '' }), label: 'Deal or No Deal', emoji: '💼' },
  inventory: { target: inventoryRoute.to({ page: 0, user: '', filter: '' }), label: 'Inventory', emoji: '🎒' },
  collection: { target: collectionRoute.to({}), label: 'Collection', emoji: '📖' },
  leaderboard: { target: leaderboardRoute.to({}), label: 'Leaderboard', emoji: '🏆' },
  sell: { target: sellRoute.to({}), label: 'Sell', emoji: '💰' },
  trades: { target: tradesRoute.to({ page: 0 }), label: 'Trade', emoji: '🤝' },
  history: { target: historyRoute.to({ page: 0 }), label: 'History', emoji: '📜' },
  balance: { target: balanceRoute.to({}), label: 'Balance', emoji: '👛' },
  daily: { target: dailyRoute.to({}), label: 'Daily', emoji: '🌅' },
  fairness: { target: fairnessRoute.to({}), label: 'Fairness', emoji: '⚖️' },
  topup: { target: topUpRoute.to({ page: 0 }), label: 'Top up', emoji: '💳' },
  limits: { target: limitsRoute.to({}), label: 'Limits', emoji: '🛡️' },
  privacy: { target: privacyRoute.to({}), label: 'Privacy', emoji: '🔒' },
  help: { target: helpRoute.to({}), label: 'Help', emoji: '❔' },
} as const satisfies Record<string, Button>;

/** Leads to the thing's card in the player's own inventory. */
export function cardButton(thing: Thing): Button {
  return { target: cardRoute.to({ thing: refOf(thing.id) }), label: 'See in inventory', emoji: '🎒' };
}
