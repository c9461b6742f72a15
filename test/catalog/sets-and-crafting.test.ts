import { expect, test } from 'vitest';
import { exportSheet } from '../../src/catalog/export.ts';
import { catalogOf, documentOf, read, readInEnglish } from '../support/catalogs.ts';
import { moths } from '../support/moths.ts';

const errorsOf = (change) => (read(moths(change)).errors ?? []).join('\n');

test("a rarity's values give way to an item's price, sell and craft", () => {
  const catalog = catalogOf(
    moths(({ items: [tiger, brimstone, , , badge] }) => {
      tiger.price = { cash: 1 };
      Object.assign(brimstone, { sell: { dust: 1 }, craft: { cash: 2 } });
      badge.craft = { tiger: 3 };
    }),
  );
  expect(catalog.current.items.map(({ sell, craft }) => `${sell?.toJSON()} ${craft?.toJSON()}`)).toEqual([
    'cash,60 dust,40',
    'dust,1 cash,200',
    'dust,20 dust,100',
    'dust,20 undefined',
    'dust,20 tiger,3',
  ]);
});

test.each([
  [({ sets }) => (sets[0].id = 'Garden'), "no item has the tag 'Garden'; did you mean 'garden'?"],
  [({ sets }) => sets.push({ id: 'garden' }), "'garden' is already used in sets"],
  [({ sets }) => (sets[0] = { id: 'garden', consume: true }), "needs a 'reward'"],
  [({ sets }) => (sets[0].reward = { bagde: 1 }), "did you mean 'badge'?"],
  [(data) => (data.sets = Array(1001).fill({ id: 'garden' })), 'has 1,001 entries, past the limit of 1,000'],
  [({ rarities }) => (rarities[0].craft = { dust: 0.5 }), 'rarities.common.craft.dust: 0.5 has more decimals'],
  [({ items }) => (items[0].craft = true), 'must be a bundle such as { dust: 40 }, or false'],
  [({ items }) => (items[0].craft = { dust: 'lots' }), 'must be a number of zero or more'],
])('a slip is named: %#', (change, error) => {
  expect(errorsOf(change)).toContain(error);
});

test.each([
  [({ rarities }) => (rarities[0].craft.dust = 4), /rarities.common.craft: .*craft Tiger for 4 Dust and get 5 Dust/],
  [({ items }) => (items[3].craft = {}), /items.atlas.craft: .*craft Atlas for nothing/],
  [({ items }) => (items[3].craft = { tiger: 1 }), /^$/],
  [
    ({ items }) =>
      items.push(
        { id: 'egg', rarity: 'common', craft: { dust: 19 } },
        { id: 'imago', rarity: 'rare', craft: { egg: 1 } },
      ),
    /craft egg.*craft imago/,
  ],
  [({ items }) => Object.assign(items[2], { sell: { cash: 14 }, weight: 0.001 }), /craft Luna.*buy Lamp/],
  [({ boxes }) => (boxes[0].price = { dust: 12 }), /buy Lamp for 12 Dust and get 13 Dust on average/],
  [({ rarities }) => (rarities[0].craft.dust = 5), /^$/],
  [({ sets }) => Object.assign(sets[0], { consume: true, reward: { dust: 1e6 } }), /^$/],
])('the profit check sees crafting and rarity values, and takes a set as paying once: %#', (change, verdict) => {
  expect(errorsOf(change)).toMatch(verdict);
});

test('the craft column is exported, and read back as a cost, a refusal or the default', () => {
  const data = moths(({ items }) => (items[0].craft = { dust: 45, cash: 1.5 }));
  const withSheet = (text) => readInEnglish(Buffer.from(JSON.stringify(moths())), { sheet: Buffer.from(text) });
  const craftsIn = (text) => withSheet(text).document.items.map(({ craft }) => craft);
  const exported = exportSheet(documentOf(data));
  expect(exported).toMatch(/,45 dust \+ 1.5 cash\r\n.*\natlas,.*?,no\r\n/s);
  expect(craftsIn(exported)).toEqual(documentOf(data).items.map(({ craft }) => craft));
  expect(
    craftsIn('id,currency,craft\ntiger,dust,"1,200"\nbrimstone,,FALSE\nluna,,No\natlas,,\nbadge,,2 x luna'),
  ).toEqual([{ dust: '1200' }, false, false, undefined, { luna: '2' }]);
  expect(withSheet('id,craft\ntiger,4 dust').errors[0]).toMatch(/row 2.*craft Tiger for 4 Dust/i);
  expect(withSheet('id,craft\ntiger,50 dust or 2 cash').errors[0]).toContain('cannot have alternatives');
});
