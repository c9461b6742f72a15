import { refOf } from '../../../catalog/catalog.ts';
import type { Thing } from '../../../catalog/model.ts';
import { defineRoute } from '../../../discord/screens/route.ts';
import type { Button } from '../../../discord/screens/screen.ts';
import type { Text } from '../../../messages/text.ts';
import type { Side } from '../api.ts';
import { say } from '../messages.ts';

export const pickBookRoute = defineRoute('market-pick', {});
// These three are also on a card, which is public. Each answers whoever pressed it, in private.
export const bookRoute = defineRoute('market-book', { thing: 'text' }, { open: true });
export const quoteRoute = defineRoute('market-quote', { side: 'text', price: 'number', thing: 'text' }, { open: true });
export const askRoute = defineRoute('market-ask', { side: 'text', thing: 'text' }, { open: true });
export const formRoute = defineRoute('market-form', { side: 'text', thing: 'text' });
export const placeRoute = defineRoute(
  'order',
  { version: 'number', side: 'text', price: 'number', quantity: 'number', terms: 'text', thing: 'text' },
  { commits: true },
);
export const ordersRoute = defineRoute('market-orders', { page: 'number' });
export const cancelRoute = defineRoute('market-cancel', { number: 'number' }, { commits: true });
export const pickToCancelRoute = defineRoute('market-cancel-pick', {}, { commits: true });
export const cancelAllRoute = defineRoute('market-cancel-all', { version: 'number' }, { commits: true });

export const MY_ORDERS: Button = { target: ordersRoute.to({ page: 0 }), label: say.myOrders(), emoji: '🧾' };

export function bookButton({ id }: Thing): Button {
  return { target: bookRoute.to({ thing: refOf(id) }), label: say.prices(), emoji: '📈' };
}

/** Opens the form for a price and a quantity. */
export function askButton(
  side: Side,
  { id }: Thing,
  label: Text = side === 'buy' ? say.offerToBuy() : say.offerToSell(),
): Button {
  return { target: askRoute.to({ side, thing: refOf(id) }), label };
}

/** Leads to the quote for one, and spends nothing. */
export function quoteButton(side: Side, { id }: Thing, price: number, label: Text): Button {
  return { target: quoteRoute.to({ side, price, thing: refOf(id) }), label, style: 'primary' };
}
