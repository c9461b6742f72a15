import { expect, test } from 'vitest';
import { expectedResale } from '../../src/catalog/economy/resale.ts';
import { catalogOf, documentOf, example } from '../support/catalogs.ts';
import { imported, picturesAt, sampleList } from '../support/lists.ts';

const ids = (entries) => entries.map(({ id }) => id);
const shopOf = async (list, options = {}) => (await imported(list, options)).document;
const pictured = (paths, base = undefined) => imported(undefined, { pictures: picturesAt(...paths), base });

test('a new shop can be played at once, and a box pays back only a part of its price', async () => {
  const rarityAt = (at) => (at < 60 ? 'Common' : at < 90 ? 'Rare' : at < 99 ? 'Epic' : 'Legendary');
  const shop = await shopOf(Array.from({ length: 100 }, (_, at) => ({ name: `Card ${at}`, rarity: rarityAt(at) })));
  expect(shop).toMatchObject({ start: { coins: '500', 'booster-pack': '1' }, daily: { coins: '300' } });
  expect(shop.boxes).toMatchObject([{ price: { coins: '100' }, draws: '5', pity: [{ rarity: 'legendary' }] }]);
  const payback = expectedResale(catalogOf(shop).current).get('booster-pack').get('coins');
  expect(payback).toBeGreaterThan(30);
  expect(payback).toBeLessThan(50);
});

test('adding to the built-in shop leaves what it had, and every new item drops', async () => {
  const base = documentOf(example('built-in'));
  const shop = await shopOf(sampleList('cards.csv'), { base });
  expect(shop.items.slice(0, base.items.length)).toEqual(base.items);
  expect([shop.start, shop.daily, shop.boxes.slice(0, base.boxes.length)]).toEqual([
    base.start,
    base.daily,
    base.boxes,
  ]);
  const { boxes } = catalogOf(shop).current;
  for (const { id } of shop.items.slice(base.items.length)) expect(boxes.some((box) => box.chanceOf(id))).toBe(true);
  expect(await shopOf(sampleList('cards.csv'), { base: shop })).toEqual(shop);
});

test("a dear item does not make the shop's own box a source of money", async () => {
  const base = documentOf({
    format: 1,
    name: 'Shop',
    currencies: [{ id: 'cash' }],
    rarities: [{ id: 'common' }],
    items: [{ id: 'rope', rarity: 'common', sell: { cash: 4 } }],
    boxes: [{ id: 'crate', price: { cash: 10 }, odds: { common: 1 } }],
  });
  const { items, boxes, notes } = await imported('name,rarity,price\nCrown,C,5000\nCrate,C,', { base });
  expect(items.slice(1)).toMatchObject([
    { id: 'crown', price: { cash: '5000' }, sell: { cash: '4' } },
    { id: 'crate-2' },
  ]);
  expect([boxes, notes]).toEqual([base.boxes, [expect.stringContaining('sell for less')]]);
});

test('a list updates items by id, and an empty cell changes nothing', async () => {
  const base = await shopOf('id,name,lore\nimp,Imp,Wet\nhag,Hag,Old');
  const { items } = await imported('id,name,lore\nimp,Mud Imp,', { base });
  expect(items).toEqual([{ ...base.items[0], name: 'Mud Imp' }, base.items[1]]);
});

test("another set's namesakes and numbers are other items", async () => {
  const named = await shopOf('name,set\nImp,Bog', {});
  expect(ids((await shopOf('name,set\nImp,Peak', { base: named })).items)).toEqual(['imp', 'imp-peak']);
  const numbered = await shopOf('No.,name\n1,Imp\n2,Hag');
  expect(ids((await shopOf('No.,name\n1,Cod\n2,Eel', { base: numbered })).items)).toEqual(['1', '2', 'cod-1', 'eel-2']);
});

test('an item keeps its id when its rows move, or it gains a namesake', async () => {
  const base = await shopOf('name,set,finish\nImp,Bog,Plain\nImp,Peak,Plain');
  const { items } = await imported('name,set,finish\nImp,Peak,Plain\nImp,Bog,Plain\nImp,Bog,Foil', { base });
  expect(items.map(({ id, subtitle }) => [id, subtitle])).toEqual([
    ['imp-bog', 'Bog · Plain'],
    ['imp-peak', 'Peak · Plain'],
    ['imp-bog-foil', 'Bog · Foil'],
  ]);
});

test('a new shop uses no id that the server has had for another kind of thing', async () => {
  const identities = [
    { id: 'coins', kind: 'currency', decimals: 2 },
    { id: 'imp', kind: 'pet', decimals: 0 },
  ];
  const { currencies, items } = await imported('name\nImp', { identities });
  expect(ids([...currencies, ...items])).toEqual(['coins-2', 'imp-2']);
});

test('folders are rarities, inside any wrapper', async () => {
  const { items, rarities, notes } = await pictured([
    'My art/Rare/Cafe\u0301.PNG',
    'My art/Common/mud_imp.jpg',
    'My art/Common/mud_imp.png',
    'My art/cover.png',
  ]);
  expect(items).toMatchObject([
    { name: 'Mud Imp', rarity: 'common' },
    { name: 'Café', rarity: 'rare' },
  ]);
  expect(ids(rarities)).toEqual(['common', 'rare']);
  expect(notes).toEqual([
    expect.stringContaining('second picture'),
    expect.stringContaining("'My art/cover.png' matches no item"),
  ]);
  expect((await pictured(['loose.png'])).errors[0]).toContain('folders named for their rarities');
});

test('several ZIPs add up to one box, unless its owner has changed the odds', async () => {
  const first = (await pictured(['Rare/Hag.png'])).document;
  const { items, rarities, boxes } = await pictured(['Common/Imp.png', 'Common/Eel.png'], first);
  expect(ids(rarities)).toEqual(['common', 'rare']);
  expect(boxes).toMatchObject([{ odds: { common: '75', rare: '25' } }]);
  expect(Number(items[1].sell.coins)).toBeLessThan(Number(items[0].sell.coins));
  const edited = { ...first, boxes: [{ ...first.boxes[0], odds: { rare: '1' } }] };
  expect((await pictured(['Common/Imp.png'], edited)).boxes).toMatchObject([
    edited.boxes[0],
    { odds: { common: '100' } },
  ]);
});

test('a picture finds its item by file, id or name, and its folder settles a doubt', async () => {
  const list = 'id,name,set,image\n7,Imp,Bog,\n8,Hag,Bog,scans/x1.png\n9,Eel,Bog,\n10,Eel,Peak,\n11,Bog King,Bog,';
  const pictures = picturesAt('007.png', 'art/X1.png', 'Bog/eel.png', 'Peak/eel.png', 'bog_king.webp');
  const { items, notes } = await imported(list, { pictures });
  expect([items.map(({ art }) => art), notes]).toEqual([pictures.map(({ art }) => art), []]);
});
