const DEALT = ['ring', 'ring', 'ring', 'crate', 'potion', 'drum', 'relic'];

/** One visit to the market. Few things and few prices, so that orders meet and tie. */
export async function useMarket(player, chance, click) {
  const item = chance.pickone(DEALT);
  const visits = {
    async order() {
      const price = (chance.integer({ min: 5, max: 10 }) * 0.19).toFixed(2);
      const options = { item, price, quantity: chance.pickone([1, 1, 2, 3]) };
      const placed = await click(await player.run(chance.pickone(['market buy', 'market sell']), options), 'Confirm');
      if (chance.bool({ likelihood: 10 })) await click(placed, 'Cancel order');
    },
    async take() {
      await click(
        await click(await player.run('market browse', { item }), chance.pickone([/^Buy/, /^Sell/])),
        'Confirm',
      );
    },
    async cancel() {
      await click(await player.run('market orders'), 'Cancel all');
    },
  };
  await chance.weighted(Object.values(visits), [75, 18, 7])();
}

/** The fee changes with each edition, and orders are short-lived, so that some expire. */
export function marketIn(edition) {
  return { currency: 'cash', fee: [5, 12.5, 0][edition % 3], days: 0.03 };
}
