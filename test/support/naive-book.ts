/** An order book that deals one unit at a time, looking through every order for each. It imports no game code. */
export class NaiveBook {
  /** Oldest first. */
  orders = [];

  /** Returns the fills. `feePermille` is in tenths of a percent, and `mayFill` can rule a waiting order out. */
  place(order, feePermille, mayFill = (_waiting) => true) {
    const fills = [];
    let remaining = order.quantity;
    for (; remaining > 0; remaining--) {
      let best = null;
      for (const waiting of this.orders) {
        if (waiting.remaining === 0 || waiting.side === order.side || waiting.userId === order.userId) continue;
        const [buyer, seller] = order.side === 'buy' ? [order, waiting] : [waiting, order];
        if (buyer.price < seller.price || !mayFill(waiting)) continue;
        if (!best || (order.side === 'buy' ? waiting.price < best.price : waiting.price > best.price)) best = waiting;
      }
      if (!best) break;
      best.remaining--;
      if (fills.at(-1)?.waiting !== best) fills.push({ waiting: best, price: best.price, quantity: 0 });
      fills.at(-1).quantity++;
    }
    this.orders = [...this.orders, { ...order, remaining }].filter((each) => each.remaining > 0);
    const feeOf = ({ price, quantity }) => Number((BigInt(price) * BigInt(quantity) * BigInt(feePermille)) / 1000n);
    return fills.map((fill) => ({ ...fill, fee: feeOf(fill) }));
  }
}
