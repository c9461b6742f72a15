import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { expectedResale } from '../../src/catalog/economy/resale.ts';
import { catalogOf, example, read } from '../support/catalogs.ts';

const shop = (parts) => ({
  format: 1,
  name: 'Shop',
  currencies: [
    { id: 'gold', name: 'Gold' },
    { id: 'gems', name: 'Gems' },
    { id: 'dust', name: 'Dust' },
  ],
  rarities: [{ id: 'common' }, { id: 'rare' }, { id: 'epic' }],
  ...parts,
});
const gold = (amount) => ({ gold: amount });
const item = (id, more = {}) => ({ id, rarity: 'common', ...more });
const sells = (id, amount, more = {}) => item(id, { sell: gold(amount), ...more });
const prizeBox = (id, price, ...prizes) => ({ id, price, prizes });
const pack = (id, price, give, more = {}) => ({ id, price, give, ...more });
const errorsOf = (data) => read(data).errors ?? [];
const LOOP = expect.stringContaining('players can make money without end');

const banner = (id, tag, price, more = {}) => ({
  id,
  price: gold(price),
  tags: [tag],
  odds: { common: 50, rare: 50 },
  pity: [{ rarity: 'rare', hard: 2, group: 'shared' }],
  ...more,
});
// In the long run two draws in three are rare. Alone, each of these two banners returns 60 or less.
const BANNER_ITEMS = [
  sells('a-common', 90, { tags: ['a'] }),
  item('a-rare', { rarity: 'rare', tags: ['a'] }),
  item('b-common', { tags: ['b'] }),
  sells('b-rare', 90, { rarity: 'rare', tags: ['b'] }),
];

describe('each way of counting breaks even at one price, and is refused just below it', () => {
  test.each([
    ['resale', 100, (price) => ({ items: [sells('ring', 100, { price: gold(price) })] })],
    [
      'the cheaper of two prices',
      100,
      (price) => ({ items: [sells('ring', 100, { price: [gold(500), gold(price)] })] }),
    ],
    [
      'odds, item weights and draws',
      // 3 × (0.9 × (10 × 3/4 + 50 × 1/4) + 0.1 × 200)
      114,
      (price) => ({
        items: [
          sells('a', 10, { weight: 3 }),
          sells('b', 50),
          sells('c', 200, { rarity: 'rare' }),
          sells('never', 9999, { weight: 0 }),
        ],
        boxes: [{ id: 'box', price: gold(price), draws: 3, odds: { common: 0.9, rare: 0.1 } }],
      }),
    ],
    [
      'tags',
      10,
      (price) => ({
        items: [sells('in', 10, { tags: ['x', 'y'] }), sells('out', 999, { tags: ['x'] })],
        boxes: [{ id: 'box', price: gold(price), tags: ['x', 'y'], odds: { common: 1 } }],
      }),
    ],
    [
      'thresholds',
      // 65% × 20 + 15% × 100
      28,
      (price) => ({
        items: [sells('a', 20), sells('b', 100, { rarity: 'rare' })],
        boxes: [{ id: 'box', price: gold(price), allowEmpty: true, thresholds: { a: 80, b: 15 } }],
      }),
    ],
    ['long-run pity', 60, (price) => ({ items: BANNER_ITEMS, boxes: [banner('b', 'b', price)] })],
    [
      'a pity group, each rarity at its best box',
      90,
      (price) => ({ items: BANNER_ITEMS, boxes: [banner('a', 'a', price), banner('b', 'b', price)] }),
    ],
    [
      'a pity group whose other box is limited',
      60,
      (price) => ({ items: BANNER_ITEMS, boxes: [banner('a', 'a', price, { limit: 5 }), banner('b', 'b', price)] }),
    ],
    [
      'a featured item with its guarantee',
      60,
      (price) => ({
        items: [sells('star', 90), item('x'), item('y'), item('z')],
        boxes: [
          {
            id: 'box',
            price: gold(price),
            odds: { common: 1 },
            featured: { items: ['star'], chance: 50, guaranteeAfterMiss: true },
          },
        ],
      }),
    ],
    [
      'boxes in boxes',
      60,
      (price) => ({
        items: [sells('ring', 40)],
        boxes: [
          prizeBox('outer', gold(price), { id: 'inner', amount: 3 }),
          prizeBox('inner', undefined, { id: 'ring' }, { id: 'dust', weight: 0 }, { id: 'none' }),
        ],
        pets: [{ id: 'none' }],
      }),
    ],
    [
      'a consumable that is better used than sold',
      70,
      (price) => ({
        items: [sells('purse', 5, { price: gold(price), use: { give: { gold: 30, ring: 2 } } }), sells('ring', 20)],
      }),
    ],
    [
      'a consumable that gives back the box it came in',
      // Half of the boxes pay 10 and come back, so one box pays 10 in all.
      10,
      (price) => ({
        items: [item('ticket', { use: { give: { box: 1, gold: 10 } } }), item('blank')],
        boxes: [prizeBox('box', gold(price), { id: 'ticket' }, { id: 'blank' })],
      }),
    ],
    [
      'fallbacks',
      50,
      (price) => ({
        pets: [{ id: 'cat', fallback: gold(80) }],
        upgrades: [{ id: 'bag', fallback: gold(20), levels: [{}] }],
        boxes: [prizeBox('box', gold(price), { id: 'cat' }, { id: 'bag' })],
      }),
    ],
    [
      'fallbacks in a circle, which stop after five',
      50,
      (price) => ({
        pets: [
          { id: 'cat', fallback: { dog: 1, gold: 10 } },
          { id: 'dog', fallback: { cat: 1, gold: 10 } },
        ],
        boxes: [prizeBox('box', gold(price), { id: 'cat' })],
      }),
    ],
    ...[
      [
        'a pet',
        {
          pets: [
            { id: 'cat', perks: { discount: 10 } },
            { id: 'dog', perks: { discount: 5 } },
          ],
        },
      ],
      ['an upgrade', { upgrades: [{ id: 'card', levels: [{ perks: { discount: 10 } }, { perks: { discount: 5 } }] }] }],
      ['a potion', { items: [item('charm', { use: { perks: { discount: 10 }, hours: 1 } })] }],
    ].map(([source, parts]) => [
      // 10% off 99 is 89.1, which rounds up to 90.
      `the largest discount, from ${source}, with the price rounded up`,
      99,
      (price) => ({ ...parts, items: [...(parts.items ?? []), sells('ring', 90, { price: gold(price) })] }),
    ]),
    [
      'a pack, which gets no discount',
      100,
      (price) => ({ pets: [{ id: 'cat', perks: { discount: 50 } }], packs: [pack('p', gold(price), gold(100))] }),
    ],
    [
      'a pay-to-open box, which gets no discount',
      100,
      (price) => ({
        pets: [{ id: 'cat', perks: { discount: 50 } }],
        boxes: [{ ...prizeBox('pool', gold(price), { id: 'gold', amount: 100 }), payToOpen: true }],
      }),
    ],
    [
      'exchanges through three currencies',
      70,
      (price) => ({
        packs: [pack('p', gold(price), { gems: 21 }), pack('q', { gems: 3 }, { dust: 11 })],
        items: [sells('ring', 10, { price: { dust: 11 } })],
      }),
    ],
    [
      'a price in two currencies',
      40,
      (price) => ({
        packs: [pack('p', gold(20), { gems: 1 })],
        items: [sells('ring', 100, { price: { gold: price, gems: 3 } })],
      }),
    ],
    [
      'an item that is paid with',
      25,
      (price) => ({
        items: [item('key', { price: gold(price) })],
        boxes: [prizeBox('chest', { key: 4 }, { id: 'gold', amount: 100 })],
      }),
    ],
    [
      'the better of two currencies that a drop can become',
      50,
      (price) => ({
        items: [sells('card', 20, { use: { give: { gems: 1 } } })],
        boxes: [prizeBox('box', gold(price), { id: 'card' })],
        packs: [pack('p', { gems: 1 }, gold(50))],
      }),
    ],
    [
      "a deal table's mean, with no discount on the fee",
      20,
      (price) => ({
        pets: [{ id: 'cat', perks: { discount: 50 } }],
        deals: [{ id: 'd', currency: 'gold', fee: gold(price), cases: [10, 20, 30] }],
      }),
    ],
    [
      'a banker who offers 2.4 times the mean',
      240,
      (price) => ({
        deals: [
          {
            id: 'd',
            currency: 'gold',
            fee: gold(price),
            cases: Array.from({ length: 26 }, (_, n) => n * 8),
            banker: { divisor: 10 },
          },
        ],
      }),
    ],
    ['one unit in 10^15', 10 ** 15, (price) => ({ items: [sells('ring', 10 ** 15, { price: gold(price) })] })],
    [
      'an exchange rate of 10^15',
      10 ** 6,
      (price) => ({ packs: [pack('p', gold(price), { gems: 10 ** 15 }), pack('q', { gems: 10 ** 9 }, gold(1))] }),
    ],
  ])('%s', (_name, even, partsAt) => {
    expect(errorsOf(shop(partsAt(even)))).toEqual([]);
    expect(errorsOf(shop(partsAt(even - 1)))).toContainEqual(LOOP);
  });
});

describe('a source is a loop until something bounds it', () => {
  const ring = (terms) => ({ items: [sells('ring', 100, { price: gold(1), ...terms })] });
  const freeDeal = (terms) => ({ deals: [{ id: 'd', currency: 'gold', cases: [1, 2, 3], ...terms }] });
  const freeBox = (terms) => ({ boxes: [{ ...prizeBox('box', gold(0), { id: 'gems' }), ...terms }] });
  const twoPacks = (terms) => ({ packs: [pack('p', gold(1), { gems: 5 }), pack('q', { gems: 1 }, gold(1), terms)] });
  test.each([
    ['stock', ring, { stock: 1000 }],
    ['restocked stock', ring, { stock: 1000, restock: 'daily' }],
    ['a limit', freeBox, { limit: 3 }],
    ['a restocked limit on one step of two', twoPacks, { limit: 3, restock: 'weekly' }],
    ['perDay', freeDeal, { perDay: 1 }],
  ])('%s', (_name, partsWith, bound) => {
    expect(errorsOf(shop(partsWith({})))).toEqual([LOOP]);
    expect(errorsOf(shop(partsWith(bound)))).toEqual([]);
  });

  test('a season or a role is no bound', () => {
    expect(errorsOf(shop(ring({ until: '2030-01-01T00:00:00Z', requiresRole: '400000000000000001' })))).toEqual([LOOP]);
  });
});

test.each([
  ['money that only the daily gives', { daily: { gems: 5 }, packs: [pack('p', { gems: 1 }, gold(9999))] }],
  ['free things that cannot be sold', { items: [item('leaf')], boxes: [prizeBox('box', gold(0), { id: 'leaf' })] }],
  [
    'a pet priced below its fallback, as it is bought once',
    { pets: [{ id: 'cat', price: gold(1), fallback: gold(99) }] },
  ],
  [
    'a consumable that only gives itself back',
    { items: [item('whistle', { price: gold(1), use: { give: { whistle: 1 } } })] },
  ],
])('no loop: %s', (_name, parts) => {
  expect(errorsOf(shop(parts))).toEqual([]);
});

test.each([
  [
    'a consumable that gives itself back with money',
    { items: [item('goose', { use: { give: { goose: 1, gold: 1 } } })] },
  ],
  ['a consumable that breeds', { items: [sells('rabbit', 1, { use: { give: { rabbit: 2 } } })] }],
  [
    'an even exchange with a bonus',
    { packs: [pack('p', gold(700), { gems: 300, dust: 1 }), pack('q', { gems: 3 }, gold(7))] },
  ],
])('a loop: %s', (_name, parts) => {
  expect(errorsOf(shop(parts))).toEqual([LOOP]);
});

test('boxes that resell above their price are each refused with the loop and its profit, unless that is allowed', () => {
  const generous = example('three-boxes', ({ items }) => {
    for (const each of items) each.sell.cash = { common: 0.9, rare: 1.8, epic: 4.79 }[each.rarity];
  });
  const errors = errorsOf(generous);
  expect(errors).toEqual([LOOP, LOOP]);
  expect(errors[0]).toContain(
    'boxes.geegee: players can make money without end: buy The GeeGee for 1.50 Cash and get 3.69 Cash on average by ' +
      'opening and selling. That is a profit of 2.19 Cash each time, a return of 246%.',
  );
  expect(errorsOf({ ...generous, allowProfit: true })).toEqual([]);
});

test('a loop of several steps is told in the order of play', () => {
  const [error] = errorsOf(
    shop({
      pets: [{ id: 'cat', perks: { discount: 20 } }],
      items: [sells('ring', 30, { name: 'Ring', price: { gems: 125 } })],
      packs: [pack('pouch', gold(100), { gems: 400 }, { name: 'Pouch' })],
    }),
  );
  expect(error).toContain(
    '(1) once, buy the pack Pouch for 100 Gold and get 400 Gems; (2) 4 times, buy Ring for 100 Gems (with the 20% ' +
      'discount) and get 30 Gold by selling. That is a profit of 20 Gold each round.',
  );
});

test.each(
  ['catalogs', 'test/fixtures/catalogs'].flatMap((folder) => readdirSync(folder).map((name) => `${folder}/${name}`)),
)('%s passes on its own numbers', (path) => {
  const { errors, document } = read(readFileSync(path, 'utf8'));
  expect([errors, document?.allowProfit]).toEqual([undefined, undefined]);
});

test("expected resale is a box's own, through inner boxes and fallbacks", () => {
  const resaleIn = (data) =>
    [...expectedResale(catalogOf(data).current).values()].map((each) => Object.fromEntries(each));
  const near = (amounts, id) => amounts.map((amount) => ({ [id]: expect.closeTo(amount, 6) }));
  expect(resaleIn(example('three-boxes'))).toEqual(near([96, 177, 279], 'cash'));
  // 0.5 × 10 + 0.35 × 15 + 0.1 × 60 + 0.05 × 20, and 0.5 × 45 + 0.3 × 90 + 0.15 × 20 + 0.05 × 50
  expect(resaleIn(example('adventurer'))).toEqual(near([17.25, 55], 'gold'));
  const boxes = [banner('a', 'a', 90), banner('b', 'b', 90), prizeBox('outer', undefined, { id: 'a', amount: 4 })];
  expect(resaleIn(shop({ items: BANNER_ITEMS, boxes }))).toEqual(near([30, 60, 120], 'gold'));
});
