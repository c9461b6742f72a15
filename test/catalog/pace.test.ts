import { expect, test } from 'vitest';
import { paceOf } from '../../src/features/reseed/api.ts';
import { useBot } from '../support/bot.ts';
import { catalogOf, crowded } from '../support/catalogs.ts';
import { upload } from '../support/files.ts';

const bot = useBot();
const TODAY = new Date('2030-06-05T12:00:00Z');

const cards = (count, keys = {}) =>
  Array.from({ length: count }, (_, index) => ({ id: `card-${index}`, rarity: 'common', tags: ['card'], ...keys }));
// Every draw is new, so each figure below can be worked out by hand.
const sure = (keys = {}) => ({ id: 'sure', tags: ['card'], newFirst: true, odds: { common: 1 }, ...keys });
const shop = (keys) => ({
  format: 1,
  name: 'Shop',
  currencies: [{ id: 'cash' }, { id: 'gems' }],
  rarities: [{ id: 'common' }],
  daily: { cash: 10 },
  items: cards(12),
  ...keys,
});
const firstDays = (keys) => paceOf(catalogOf(shop(keys)), 4, TODAY).collected;
const sold = (keys = {}) => [sure({ price: { cash: 10 }, ...keys })];

test.each([
  ['spends the kit and each daily', { start: { cash: 30 }, boxes: sold() }, [4, 5, 6, 7]],
  ['saves for a dear box', { boxes: sold({ price: { cash: 20 } }) }, [0, 1, 1, 2]],
  ['pays to open', { boxes: sold({ price: { cash: 5 }, payToOpen: true }) }, [2, 4, 6, 8]],
  ['keeps to a limit', { boxes: sold({ price: { cash: 1 }, limit: 3, restock: 'daily' }) }, [3, 6, 9, 12]],
  ['waits for a sale to begin', { boxes: sold({ from: '2030-06-07T00:00:00Z' }) }, [0, 0, 3, 4]],
  ['chooses the better box', { boxes: [...sold(), sure({ id: 'big', draws: 3, price: { cash: 20 } })] }, [0, 3, 3, 6]],
  [
    'opens a box from a box',
    { boxes: [sure(), { id: 'crate', price: { cash: 10 }, prizes: [{ id: 'sure', amount: 2 }] }] },
    [2, 4, 6, 8],
  ],
  [
    'tops up',
    { boxes: sold({ price: { gems: 1 } }), packs: [{ id: 'two', price: { cash: 10 }, give: { gems: 2 } }] },
    [2, 4, 6, 8],
  ],
  ['buys items where there are no boxes', { items: cards(12, { price: { cash: 4 } }) }, [2, 5, 7, 10]],
  ['stops buying items when out of slots', { items: cards(12, { price: { cash: 4 } }), slots: 6 }, [2, 5, 6, 6]],
  ['crafts', { rarities: [{ id: 'common', craft: { cash: 5 } }] }, [2, 4, 6, 8]],
  ['sells spares', { start: { 'card-0': 5 }, items: cards(12, { sell: { cash: 5 } }), boxes: sold() }, [4, 5, 6, 7]],
  ['has a streak', { boxes: sold(), streak: [{ day: 2, give: { sure: 2 } }] }, [1, 4, 5, 8]],
  [
    'claims quests',
    { boxes: sold(), quests: [{ id: 'one', every: 'daily', do: 'open', count: 1, reward: { sure: 1 } }] },
    [2, 4, 6, 8],
  ],
  [
    'claims a set once',
    {
      start: { pin: 1 },
      items: [...cards(12), { id: 'pin', rarity: 'common', tags: ['pins'] }],
      boxes: sold(),
      sets: [{ id: 'pins', reward: { sure: 3 } }],
    },
    [5, 6, 7, 8],
  ],
  ['gets nowhere with no money', { daily: undefined, boxes: sold() }, [0, 0, 0, 0]],
  ['has nothing to find in an empty shop', { items: [] }, [0, 0, 0, 0]],
])('a seeded player %s', (_name, keys, collected) => {
  expect(firstDays(keys)).toEqual(collected);
});

test('a day has the same figure however many days are played', () => {
  const catalog = catalogOf({ ...crowded({ items: 60, boxes: 1 }), daily: { cash: 3 } });
  expect(paceOf(catalog, 40, TODAY).collected.slice(0, 5)).toEqual(paceOf(catalog, 5, new Date(0)).collected);
});

test('a fortune is not all spent, and the result says so', () => {
  const items = [...cards(2), { id: 'grail', rarity: 'common', tags: ['card'], weight: 0.000001 }];
  const boxes = sold({ price: { cash: 1 }, newFirst: false });
  const pace = paceOf(catalogOf(shop({ items, boxes, daily: { cash: 1e12 } })), 1, TODAY);
  expect(pace).toMatchObject({ collected: [2], isCutShort: true });
  expect(pace.players).toBeLessThan(3);
});

test("a reseed's preview tells the pace in a line", async () => {
  const owner = (await bot.server(shop({}))).join('Olga', { managesServer: true });
  const next = shop({ items: cards(40), start: { cash: 20 }, boxes: sold() });
  const { text } = await owner.run('admin reseed', { file: upload('shop.json', next) });
  expect(text).toContain('A daily player collects about 3 of 40 items by day 1, 9 by day 7 and 32 by day 30.');
});
