import { expect, test } from 'vitest';
import { readTables } from '../../src/catalog/import/list/read.ts';
import { imported, sampleList, workbook } from '../support/lists.ts';

const names = (entries) => entries.map(({ name }) => name);

test('a card list becomes sets, rarities and namesakes that can be told apart', async () => {
  const { items, rarities, boxes, columns, notes } = await imported(sampleList('cards.csv'));
  expect(columns).toEqual({
    name: 'Card Title',
    rarity: 'Tier',
    set: 'Expansion',
    description: 'Flavour',
    image: 'Picture link',
  });
  expect(items).toHaveLength(8);
  expect(names(rarities)).toEqual(['C', 'U', 'SR']);
  expect(names(boxes)).toEqual(['Old Town Pack', 'Harbour Pack']);
  expect(items.flatMap(({ subtitle }) => subtitle ?? [])).toEqual([
    'Old Town · Plain',
    'Old Town · Foil',
    'Harbour · Plain',
  ]);
  expect(notes).toEqual(["row 5, column 'Picture link': 'n/a' is not the address of a picture, and is left out"]);
});

test('nested JSON is read as columns', async () => {
  const { items, rarities, columns } = await imported(sampleList('creatures.json'));
  expect(columns).toEqual({ name: 'title', rarity: 'grade.label', id: 'slug', description: 'lore' });
  expect(items.map(({ id }) => id)).toEqual(['mud-imp', 'reed-hag', 'bog-king', 'wisp', 'leech']);
  expect(items[0].description).toBe('Lives in ditches.\nHates boots.');
  expect(names(rarities)).toEqual(['Common', 'Uncommon', 'Very Rare', 'Legendary']);
});

const art = 'https://example.com/a.jpg';
test.each([
  [
    [
      {
        object: 'card',
        id: 'a1',
        oracle_id: 'b',
        name: 'Imp',
        image_uris: { small: art, normal: art, art_crop: art },
        mana_cost: '{1}',
        oracle_text: 'Flies',
        set_id: 'c',
        set: 'bog',
        set_name: 'The Bog',
        rarity: 'rare',
        prices: { usd: '0.25' },
      },
    ],
    {
      name: 'name',
      rarity: 'rarity',
      id: 'id',
      set: 'set_name',
      description: 'oracle_text',
      image: 'image_uris.normal',
    },
  ],
  [
    {
      data: [
        {
          id: 'b-1',
          attacks: [{ name: 'Bite', text: 'Ow' }],
          name: 'Imp',
          set: { id: 'b', name: 'Bog', images: { logo: art } },
          rarity: 'Rare Holo',
          flavorText: 'Wet',
          images: { small: art, large: art },
        },
      ],
    },
    { name: 'name', rarity: 'rarity', id: 'id', set: 'set.name', description: 'flavorText', image: 'images.large' },
  ],
  [
    {
      data: [
        {
          id: 4,
          name: 'Imp',
          desc: 'Wet',
          card_sets: [{ set_name: 'Bog', set_code: 'B-1', set_rarity_code: '(R)', set_rarity: 'Rare' }],
          card_images: [{ id: 4, image_url_small: art, image_url: art }],
        },
      ],
    },
    {
      name: 'name',
      rarity: 'card_sets.set_rarity',
      id: 'id',
      set: 'card_sets.set_name',
      description: 'desc',
      image: 'card_images.image_url',
    },
  ],
  [
    [{ dbfId: 7, id: 'B_1', name: 'Imp', cost: 4, text: 'Taunt', flavor: 'Wet', rarity: 'EPIC', set: 'BOG' }],
    { name: 'name', rarity: 'rarity', id: 'id', set: 'set', description: 'flavor' },
  ],
  [
    { version: '1', data: { Imp: { name: 'Imp', title: 'the Damp' }, Hag: { name: 'Hag', title: 'the Old' } } },
    { name: 'name', id: 'key', subtitle: 'title' },
  ],
  [
    'artist,asciiName,faceName,name,number,rarity,setCode,uuid\nAl,Imp,Imp,Imp,1,rare,BOG,a-1',
    { name: 'name', rarity: 'rarity', id: 'uuid', set: 'setCode' },
  ],
  ['Nombre;Rareza;Precio (€)\nDiablillo;Común;1,50', { name: 'Nombre', rarity: 'Rareza', price: 'Precio (€)' }],
  [
    'Fish\tHow often\tCost[1]\tLook\nCod\tCommon\t120\tcod.png\nEel\tEpic\t900\teel.png',
    { name: 'Fish', rarity: 'How often', image: 'Look', price: 'Cost[1]' },
  ],
])('columns are picked from headings and contents (%#)', async (list, columns) => {
  expect((await imported(list)).columns).toEqual(columns);
});

test('with no likely name it asks, and takes the answer in any letter case', async () => {
  const list = 'Left,Right,Tier\nImp,Ditch,1\nHag,Reeds,2';
  expect(await imported(list)).toMatchObject({ needsName: true, errors: [expect.stringContaining("'Left', 'Right'")] });
  const { items, rarities } = await imported(list, { columns: { name: 'right', rarity: null } });
  expect([names(items), names(rarities)]).toEqual([['Ditch', 'Reeds'], ['Common']]);
  expect((await imported(list, { columns: { name: 'Up' } })).errors[0]).toContain("there is no column 'Up'");
});

test('a list gives the same shop however it was saved', async () => {
  const rows = [
    ['Card', 'Grade', 'Price'],
    ['Imp, Lesser', 'Common', 1.5],
    ['"Old" Hag', 'Rare', 1200],
  ];
  const { document } = await imported('Card,Grade,Price\n"Imp, Lesser",Common,1.5\n"""Old"" Hag",Rare,1200');
  expect(document.items.map(({ price }) => price.coins)).toEqual(['1.50', '1200.00']);
  for (const saved of [
    '\uFEFFMy cards, 2026;;\r\n\r\nCard;Grade;Price\r\nImp, Lesser ; common;1,50 €\r\n;;\r\n"""Old"" Hag";Rare;1.200,00 €\r\n',
    rows.map((row) => row.join('\t')).join('\n'),
    rows.slice(1).map(([Card, Grade, Price]) => ({ Card, Grade, Price })),
    await workbook([['Read me first'], [12]], [['My cards'], [], ...rows]),
  ]) {
    expect((await imported(saved)).document).toEqual(document);
  }
});

test('a table keeps number cells apart from text', async () => {
  const expected = { isHeading: (text) => text === 'user', mostRows: 1 };
  const [{ rows }] = await readTables(
    await workbook([
      ['user', 'cash'],
      ['12', 12],
    ]),
    'a.xlsx',
    expected,
  );
  expect(rows).toEqual([{ number: 2, cells: ['12', 12] }]);
});

test('long text is cut and nonsense is left out, each with one note', async () => {
  const { items, notes } = await imported(`name,price\n${'a'.repeat(90)},ask\nImp,-4\n,3\nHag,5`);
  expect(items.map(({ name, price }) => [name.length, price])).toEqual([
    [80, undefined],
    [3, undefined],
    [3, { coins: '5' }],
  ]);
  expect(notes).toEqual([
    "row 2, column 'name': is cut to 80 characters",
    'row 4: has no name, and is left out',
    "row 2, column 'price': 'ask' is not a price, and is left out (and 1 more like it)",
  ]);
});

test.each([
  ['', 'the list is empty'],
  ['name\n"Imp', 'row 2: a quote (") is not closed'],
  ['[{"name": "Imp"', 'not valid JSON'],
  ['{"version": 3}', 'holds no list'],
  [Buffer.from('name\nCaf\xe9', 'latin1'), 'not UTF-8'],
  [`name\n${'a\n'.repeat(50_001)}`, 'limit of 50,000 rows'],
])('an unreadable list is refused with its cause (%#)', async (list, cause) => {
  expect((await imported(list)).errors).toEqual([expect.stringContaining(cause)]);
});

test.each([
  ['N R SR SSR UR'],
  ['Common Uncommon Rare Rare_Holo Rare_Holo_EX Rare_Ultra Rare_Secret'],
  ['Free Common Rare Epic Legendary'],
  ['D C B A S S+'],
  ['★ ★★ ★★★'],
  ['2 3 10'],
  ['Tier_I Tier_II Tier_IV'],
])('the rarities %s are put in order', async (ladder) => {
  const wanted = ladder.split(' ').map((name) => name.replaceAll('_', ' '));
  const { rarities } = await imported(wanted.toReversed().map((rarity, at) => ({ name: `Card ${at}`, rarity })));
  expect(names(rarities)).toEqual(wanted);
});

test('unknown rarities go by their counts, and the owner can reorder them', async () => {
  const list = 'name,rarity\na,Moon\nb,Mud\nc,Mud\nd,Mud\ne,Reed\nf,Reed';
  expect(names((await imported(list)).newRarities)).toEqual(['Mud', 'Reed', 'Moon']);
  const { rarities, boxes } = await imported(list, { rarityOrder: ['moon', 'mud', 'reed'] });
  expect(names(rarities)).toEqual(['Moon', 'Mud', 'Reed']);
  expect(Number(boxes[0].odds.moon)).toBeGreaterThan(Number(boxes[0].odds.mud));
});

test('rarities past the limit join a neighbour', async () => {
  const { rarities, items, notes } = await imported(
    Array.from({ length: 23 }, (_, at) => ({ name: `Card ${at}`, rarity: `Rare ${at}` })),
  );
  expect([rarities.length, items.length]).toEqual([20, 23]);
  expect(notes).toEqual([expect.stringContaining('at most 20 rarities')]);
});

const PRICED = 'Item,Rarity,Price\nSalt & Pepper,Common,1.25\nRope,Common,12.50\nMoon Stone,Epic,1200\n';
test.each([
  ['full-width letters', PRICED.replace('Rope,Common', 'Rope,Ｃｏｍｍｏｎ'), []],
  ['full-width digits', PRICED.replace('1.25', '１．２５').replace('12.50', '１２．５０'), []],
  ['exponents', PRICED.replace('1.25', '1.25E+00').replace('12.50', '1.250E+01'), []],
  ['HTML', PRICED.replace('Salt & Pepper', '<b>Salt &amp; Pepper</b>&nbsp;'), []],
  ['a code fence', `\`\`\`csv\n${PRICED}\`\`\`\n`, []],
  ['a row of totals', `${PRICED}Total,,1213.75\n`, ['row 5: looks like a total, and is left out']],
])('a list with %s gives the same items as a clean one', async (_, text, notes) => {
  const { items, rarities } = await imported(PRICED);
  expect(items.map(({ price }) => price.coins)).toEqual(['1.25', '12.50', '1200.00']);
  expect(await imported(text)).toMatchObject({ items, rarities, notes });
});
