import { sql } from 'drizzle-orm';
import { NaiveBook } from '../support/naive-book.ts';

/**
 * Replays what players asked of the market through naive books, and works out every fill, the orders left, and what
 * each player gained. From the ledger it takes only the requests and their order. It imports no game code.
 */
class MarketModel {
  fills = [];
  /** `[userId, asset, change]` */
  moves = [];
  endings = { cancelled: 0, expired: 0 };
  #books = new Map();

  get orders() {
    return [...this.#books.values()].flatMap(({ orders }) => orders);
  }

  place({ user_id: userId, number, ms, market, outcome: { side, item, price, quantity } }) {
    const order = { userId, number, side, item, price, quantity, expiresMs: ms + Math.ceil(market.days * 86_400_000) };
    if (!this.#books.has(item)) this.#books.set(item, new NaiveBook());
    this.#setAside(order, quantity);
    for (const fill of this.#books.get(item).place(order, market.fee * 10, ({ expiresMs }) => expiresMs > ms)) {
      const [buyer, seller] = side === 'buy' ? [order, fill.waiting] : [fill.waiting, order];
      const paid = fill.price * fill.quantity;
      for (const each of [buyer, seller]) this.#setAside(each, -fill.quantity);
      this.moves.push([buyer.userId, 'cash', -paid], [buyer.userId, item, fill.quantity]);
      this.moves.push([seller.userId, 'cash', paid - fill.fee], [seller.userId, item, -fill.quantity]);
      this.fills.push([item, buyer.userId, seller.userId, fill.price, fill.quantity, fill.fee].join(' '));
    }
  }

  end({ user_id: userId, ms, outcome }) {
    for (const { number, item, why } of outcome.orders) {
      const book = this.#books.get(item);
      const order = book.orders.find((each) => each.userId === userId && each.number === number);
      if (!order || order.expiresMs <= ms !== (why === 'expired')) throw new Error(`Order ${number} cannot be ${why}`);
      book.orders = book.orders.filter((each) => each !== order);
      this.#setAside(order, -order.remaining);
      this.endings[why]++;
    }
  }

  /** Their orders go, with what those held, and their fills no longer name them. */
  erase({ user_id: userId }) {
    for (const book of this.#books.values()) book.orders = book.orders.filter((order) => order.userId !== userId);
    this.fills = this.fills.map((fill) => fill.replace(userId, '0'));
  }

  #setAside({ userId, side, item, price }, quantity) {
    const [asset, amount] = side === 'buy' ? ['cash', price * quantity] : [item, quantity];
    this.moves.push([userId, asset, -amount], [userId, `escrow:${asset}`, amount]);
  }
}

const STEPS = { 'market-order': 'place', 'market-return': 'end', erase: 'erase' };

/** The model, and what it and the database each make of the fills and the open orders. */
export async function replayMarket(query, guildId) {
  const model = new MarketModel();
  // A transaction gets its id at its first write, which is after any commit that its decision rested on.
  const requests = await query(sql`
    select user_id, number, kind, outcome, extract(epoch from at) * 1000 as ms, document -> 'market' as market
    from simulation.operations join catalog_versions using (guild_id)
    where guild_id = ${guildId} and version = catalog_version and kind in ('market-order', 'market-return', 'erase')
    order by transaction`);
  for (const request of requests) model[STEPS[request.kind]](request);

  const fills = await query(sql`select concat_ws(' ', item, buyer_id, seller_id, price, quantity, fee) as fill
    from market_fills where guild_id = ${guildId} order by item, sequence`);
  const orders = await query(sql`select * from market_orders where guild_id = ${guildId}`);
  const byItem = (a, b) => a.split(' ')[0].localeCompare(b.split(' ')[0]);
  return {
    model,
    expected: {
      fills: model.fills.toSorted(byItem),
      orders: model.orders.map(({ userId, number, remaining }) => `${userId} ${number} ${remaining}`).sort(),
    },
    stored: {
      fills: fills.map(({ fill }) => fill),
      orders: orders.map(({ user_id, number, remaining }) => `${user_id} ${number} ${remaining}`).sort(),
    },
  };
}
