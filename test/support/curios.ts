import { ARCADE } from './arcade.ts';

/** The arcade, with perks, a priced resale, and names that are awkward to type. */
export function curios(change = (_data) => {}) {
  const data = structuredClone(ARCADE);
  data.items.push(
    { id: 'pastry', name: 'Éclair', rarity: 'common', sell: { cash: 1 }, tags: ['food'] },
    { id: 'salt', name: 'Salt · Pepper', rarity: 'common', price: { cash: 2 }, sell: { cash: 1 } },
  );
  data.upgrades = [
    {
      id: 'card',
      name: 'Club Card',
      levels: [
        { price: { cash: 12 }, perks: { dailyBonus: 10 } },
        { price: { cash: 25 }, perks: { dailyBonus: 20 } },
      ],
    },
  ];
  data.pets = [{ id: 'owl', name: 'Owl', price: { cash: 9 }, perks: { dailyBonus: 50 }, fallback: { cash: 1 } }];
  change(data);
  return data;
}

/** The thing's page in the shop. */
export async function productPage(player, tab, name) {
  return (await player.run('shop', { tab })).pick(name);
}
