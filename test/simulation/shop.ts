import { marketIn } from './market-play.ts';

const GOODS = ['Ring', 'Cloak', 'Lamp', 'Rope', 'Drum', 'Crown', 'Potion', 'Relic'];
const OTHERS = ['Crate', 'Chest', 'Booster', 'Owl'];

/** These come only from imports, and the next reseed retires them. */
export const IMPORTED = ['Mask', 'Flute', 'Kite'];

export const ITEMS = [...GOODS, IMPORTED[0]].map((name) => name.toLowerCase());
/** One word each, and its id in lower case, which is all that the tally knows of the shop. */
export const NAMES = [...GOODS, ...IMPORTED, ...OTHERS, 'Well'];

/** Each edition has other prices, and every other one retires the Drum. */
export function shopEdition(edition) {
  const wobble = (price) => (price + (edition % 7) / 100).toFixed(2);
  const item = (name, rarity, price, more = {}) => ({
    ...named(name),
    rarity,
    price: { cash: wobble(price) },
    ...more,
  });
  return {
    format: 1,
    name: `Edition ${edition}`,
    allowProfit: true,
    currencies: [
      { id: 'cash', name: 'Cash', symbol: '$', decimals: 2 },
      { id: 'gems', name: 'Gems' },
      { id: 'chips', name: 'Chips' },
    ],
    rarities: [named('Common'), named('Rare')],
    start: { cash: 30, gems: 5, crate: 2, booster: 2, potion: 2, ring: 2 },
    daily: { cash: 10 },
    streak: [{ day: 1, give: { gems: 1 } }],
    quests: ['open', 'buy', 'sell', 'trade'].map((deed) => ({
      id: deed,
      every: 'daily',
      do: deed,
      reward: { gems: 2 },
    })),
    slots: 7,
    market: marketIn(edition),
    income: { chat: { give: { chips: 1 }, perDay: 2 } },
    spawns: { box: 'crate', seconds: 600 },
    items: [
      item('Ring', 'common', 1, { tags: ['kit'], craft: { cash: wobble(1) } }),
      item('Cloak', 'common', 2, { tags: ['kit'], craft: { cash: 1, gems: 1 } }),
      item('Lamp', 'common', 2),
      item('Rope', 'common', 1, { stock: 60, restock: 'daily' }),
      ...(edition % 2 === 0 ? [item('Drum', 'common', 3)] : []),
      item('Crown', 'rare', 9, { stock: 20, restock: 'daily' }),
      item('Potion', 'common', 1, { use: { give: { cash: 1.25, gems: 1 } } }),
      item('Relic', 'rare', 5, { tradable: false }),
    ],
    sets: [{ id: 'kit', reward: { gems: 4 } }],
    pets: [{ ...named('Owl'), price: { gems: 8 }, perks: { discount: 10 } }],
    boxes: [
      { ...named('Crate'), price: { cash: wobble(2) }, draws: 2, odds: { common: 9, rare: 1 }, pity: [PITY] },
      {
        ...named('Chest'),
        price: { gems: 3 },
        prizes: [{ id: 'cash', amount: 4.5 }, { id: 'crate' }, { id: 'crown' }],
      },
      {
        ...named('Booster'),
        price: { cash: wobble(2) },
        newFirst: true,
        bonus: { gems: 1 },
        contents: [{ odds: { common: 1 } }, { odds: { common: 4, rare: 1 }, pity: [PITY] }],
        special: { chance: 20, name: 'Lucky', contents: [{ draws: 2, odds: { rare: 1 } }] },
      },
      {
        ...named('Well'),
        price: { cash: wobble(1) },
        payToOpen: true,
        allowEmpty: true,
        thresholds: { potion: 70, crown: 5 },
      },
    ],
    deals: [{ ...named('Table'), currency: 'cash', fee: { cash: wobble(1) }, cases: [0.5, 2, 5, 20] }],
  };
}

const PITY = { rarity: 'rare', hard: 12 };

function named(name) {
  return { id: name.toLowerCase(), name };
}
