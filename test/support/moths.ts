/** One of each item of the set. */
export const GARDEN = { tiger: 1, brimstone: 1, luna: 1 };

/** Plain data for a shop with a set and crafting, after `change` has edited it. */
export function moths(change = (_data) => {}) {
  const data = {
    format: 1,
    name: 'Moth Society',
    currencies: [
      { id: 'cash', name: 'Cash', symbol: '$', decimals: 2 },
      { id: 'dust', name: 'Dust' },
    ],
    rarities: [
      { id: 'common', name: 'Common', sell: { dust: 5 }, craft: { dust: 40 } },
      { id: 'rare', name: 'Rare', sell: { dust: 20 }, craft: { dust: 100 } },
    ],
    start: { cash: 10 },
    items: [
      { id: 'tiger', name: 'Tiger', rarity: 'common', tags: ['garden'] },
      { id: 'brimstone', name: 'Brimstone', rarity: 'common', tags: ['garden'] },
      { id: 'luna', name: 'Luna', rarity: 'rare', tags: ['garden'] },
      { id: 'atlas', name: 'Atlas', rarity: 'rare', craft: false },
      { id: 'badge', name: 'Society Badge', rarity: 'rare', weight: 0, tradable: false },
    ],
    boxes: [{ id: 'lamp', name: 'Lamp', price: { cash: 1.5 }, draws: 2, odds: { common: 9, rare: 1 } }],
    sets: [{ id: 'garden', name: 'Garden Moths', reward: { badge: 1, cash: 5 } }],
  };
  change(data);
  return data;
}
