const DEALT = ['ring', 'ring', 'ring', 'ring', 'ring', 'crate', 'crate', 'crate', 'drum', 'relic'];

/** One visit to the market. Few things and few prices, so that orders meet and tie. */
export async function useMarket(player, chance, click) {
  const item = chance.pickone(DEALT);
  const visits = {
    async order() {
      // One after another, so that books have some depth. Buyers' prices overlap sellers' from above.
      const [side, least] = chance.pickone([
        ['buy', 6],
        ['sell', 5],
      ]);
      for (const isCancelled of [false, chance.bool({ likelihood: 40 })]) {
        const price = (chance.integer({ min: least, max: least + 2 }) * 0.19).toFixed(2);
        const options = { item, price, quantity: chance.pickone([1, 1, 1, 2, 3]) };
        const placed = await click(await player.run(`market ${side}`, options), 'Confirm');
        if (isCancelled) await click(placed, 'Cancel order');
      }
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
  return { currency: 'cash', fee: [5, 12.5, 0][edition % 3], days: 0.015 };
}
