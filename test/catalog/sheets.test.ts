import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { example, readInEnglish } from '../support/catalogs.ts';

const fixture = (name) => readFileSync(new URL(`../fixtures/sheets/${name}`, import.meta.url));
const withSheet = (sheet, base = fixture('base.yaml')) => readInEnglish(base, { sheet: Buffer.from(sheet) });
const json = (data) => Buffer.from(JSON.stringify(data));

function priceOf(cell, { separator = ',', base } = {}) {
  const reading = withSheet(['name', 'rarity', 'price\nRope', 'rare', `"${cell}"`].join(separator), base);
  return (
    reading.errors?.join('\n') ?? reading.catalog.get('rope').prices.map(({ cost }) => reading.catalog.written(cost))
  );
}

const clean = String(fixture('clean.csv'));

test.each([
  ...['clean.csv', 'semicolons.csv', 'tabs.tsv', 'title-row.csv'].map((name) => [name, fixture(name)]),
  ['spaces after commas', clean.replace(/,(?! )/g, ', ').replace('"Rope', ' "Rope')],
  ['old Mac line ends', clean.replaceAll('\n', '\r')],
  ['a separator line and a repeated heading', `sep=,\n${clean}name,rarity,price,tags\n`],
  ['accents typed apart', clean.normalize('NFD')],
])('%s gives the same three items', (_name, sheet) => {
  const { catalog } = withSheet(sheet);
  expect(
    catalog.current.items.map(({ id, name, rarity, tags, prices }) => [
      id,
      name,
      rarity.id,
      tags,
      prices[0].cost.get('cash'),
    ]),
  ).toEqual([
    ['crème-brûlée', 'Crème Brûlée', 'common', ['food'], 125],
    ['rope-50-ft', 'Rope, 50 ft', 'rare', ['gear'], 1250],
    ['月の石', '月の石', 'epic', ['gem'], 120_000],
  ]);
});

test.each([
  '1200.5',
  '1200,50',
  '$1,200.50',
  '1.200,50 $',
  '1 200,5',
  '1\u00a0200.50',
  "1'200.50",
  '1200.50 Cash',
  '1.20050E+03',
])('the price %s is 1200.50', (cell) => expect(priceOf(cell)).toEqual([{ cash: '1200.50' }]));

test.each([
  ['1,200', "'1,200' is ambiguous, as ',' may mark thousands or decimals; write 1200 or 1,20"],
  ['1.200', "'1.200' is ambiguous"],
  ['7.999', "'7.999' is ambiguous, as '.' may mark thousands or decimals; write 7999 or round it"],
  ['€12.50', "has '€', which is not the sign of Cash ($)"],
  ['#DIV/0!', "is a formula's error"],
  ['12k', "has 'k', which is not the sign"],
  ['-5', 'is not a number of zero or more'],
  ['(5.00)', 'is not a number of zero or more'],
  ['1,2,3', 'is not a number'],
  ['1.23457E+11', 'has been rounded by the spreadsheet'],
  ['0.125', "has more decimals than the 2 that 'cash' has"],
])('the price %s is refused: %s', (cell, message) => {
  expect(priceOf(cell)).toMatch(/^row 2, column price: [^\n]+$/);
  expect(priceOf(cell)).toContain(message);
});

test("in a currency with no decimals, only the sheet's own decimal mark is in doubt", () => {
  const base = json(example('adventurer'));
  expect([priceOf('1,200', { base }), priceOf('1.200', { base, separator: ';' })]).toEqual([
    [{ gold: '1200' }],
    [{ gold: '1200' }],
  ]);
  expect(priceOf('1.200', { base })).toContain('ambiguous');
});

test('a price can be in another currency, in several, or have alternatives', () => {
  const base = json(example('card-game'));
  expect(priceOf('175 credits or $1.50 + 2 Gold', { base })).toEqual([{ credits: '175' }, { cash: '1.50', gold: '2' }]);
  expect(withSheet('name,rarity,price,currency\nRope,Ultra Rare,5,GOLD', base).document.items.at(-1)).toEqual({
    id: 'rope',
    name: 'Rope',
    rarity: 'ultra-rare',
    price: { gold: '5' },
  });
});

test('a row updates only the columns present, and an empty cell clears its key', () => {
  const { document } = withSheet('ID,Weight,Price\nSword,1.125,', json(example('adventurer')));
  expect(document.items[1]).toEqual({
    id: 'sword',
    name: 'Iron Sword',
    rarity: 'common',
    weight: '1.125',
    stats: { damage: '12' },
  });
});

test("a sheet can supply the items that the catalog's boxes need", () => {
  const base = json(example('three-boxes', (data) => delete data.items));
  expect(withSheet(clean.replace(/[\d.]{4,}/g, ''), base).errors).toBeUndefined();
  expect(withSheet(clean.replace(/[\d.]{4,}/g, '').replace('epic', 'epik'), base).errors).toHaveLength(1);
});

test('every error comes at once, by the row that a spreadsheet shows', () => {
  const rows = [
    'My shop',
    '',
    'name,rarity,price,description',
    'A,epik,1,"two\nlines"',
    'a,rare',
    ',rare',
    'B,,x',
    'C,rare,1,25,',
    'D,rare,1,2,5',
    '!!,rare',
  ];
  expect(withSheet(rows.join('\n')).errors).toEqual([
    "row 4: rarity 'epik' is unknown; did you mean 'epic'?",
    expect.stringContaining("row 5: has the same id as row 4, 'a'"),
    expect.stringContaining('row 6: has no name'),
    'row 7, column rarity: is empty; use one of: common, rare, epic',
    expect.stringContaining("row 7, column price: 'x' is not a number"),
    expect.stringContaining('row 9: has more cells than there are headings'),
    expect.stringContaining("row 10: the name '!!' gives no id"),
  ]);
});

test('other columns are listed as ignored, and a second item of one name is warned of', () => {
  const { ignoredColumns, warnings } = withSheet(
    'name,rarity,Prise,Notes\nIron Sword,rare,1,x',
    json(example('adventurer')),
  );
  expect(ignoredColumns).toEqual(['Prise', 'Notes']);
  expect(warnings).toEqual([
    "row 1: column 'Prise' is ignored; did you mean 'price'?",
    "row 1: column 'Notes' is ignored",
    "row 2: adds a second 'Iron Sword'; to update the first, put 'sword' in an 'id' column",
  ]);
});

test.each([
  [Buffer.from(clean, 'latin1'), 'not UTF-8 text. In Excel choose'],
  [Buffer.from('name,rarity\nRope,rare', 'utf16le'), 'not UTF-8'],
  [Buffer.from('504b030414000600', 'hex'), 'is a workbook'],
  ['', 'the sheet is empty'],
  ['Rope,rare,1', 'has no headings'],
  ['My shop\nItem Name;Rarity;Price\nRope;rare;1', "row 2: there is no 'name' column; rename the column 'Item Name'"],
  ['Thing,Rarity\nRope,rare', "row 1: there is no 'name' column; give that heading"],
  ['name,price\nA,1\nB,2', "needs a 'rarity' column"],
  ['name,rarity,Price,price\nA,rare,1,2', "two 'price' columns"],
  ['name,rarity\nA,rare\n"B,rare\nC,rare', 'row 3: a quote (") is not closed'],
  [`name,rarity\n${'a,rare\n'.repeat(50_001)}`, 'past the limit of 50,000 items'],
])('an unreadable sheet gets one message that names the cause (%#)', (sheet, message) => {
  expect(withSheet(sheet).errors).toEqual([expect.stringContaining(message)]);
});

test('a row that cannot be read does not make a box seem profitable', () => {
  const withRarity = (rarity) => withSheet(`name,rarity,sell\nCrown,${rarity},20`, json(example('three-boxes'))).errors;
  expect(withRarity('mythic')).toEqual([expect.stringContaining("rarity 'mythic' is unknown")]);
  expect(withRarity('common').join()).toContain('allowProfit');
});

test('a loop in an item of the sheet is reported by its row', () => {
  expect(withSheet('name,rarity,price,sell\nRope,rare,1,1\nLamp,rare,1,2').errors).toEqual([
    expect.stringMatching(/^row 3: players can make money without end: buy Lamp/),
  ]);
});

test('a sheet with no currency column changes a price, and leaves its currency', () => {
  const base = example('card-game', ({ items }) =>
    Object.assign(items[0], { price: { gold: 900 }, sell: { gold: 2 } }),
  );
  const [{ id }] = base.items;
  const { prices, sell } = withSheet(`id,price,sell\n${id},800,3`, json(base)).catalog.get(id);
  expect([prices[0].cost.toJSON(), sell.toJSON()]).toEqual([[['gold', 800]], [['gold', 3]]]);
});

test.each([
  ['a resale price that makes a box pay', 'id,sell\ntin-ring,0.10\nthird-eye,90', /row 3 \('Third Eye'\)/],
  ['a price below its own resale', 'id,price\nthird-eye,0.50', /row 2/],
  ["a rarity that empties a box's own", 'id,rarity\ntin-ring,common\nthird-eye,rare', /row 3 \('Third Eye'\)/],
  ["a weight that empties a box's rarity", 'id,weight\nstorm-cloak,0', /row 2 \('Storm Cloak'\)/],
])('%s is traced to its row', (_what, sheet, row) => {
  const { errors } = withSheet(sheet, json(example('three-boxes')));
  expect(errors).not.toEqual([]);
  for (const error of errors) expect(error).toMatch(row);
});

test('13,000 rows with one slip give one error, and hide no other', () => {
  const rows = Array.from({ length: 13_000 }, (_, n) => `Item ${n},epik,`);
  const { errors } = withSheet(
    ['name,rarity,price', ...rows, 'Rope,rare,cheap'].join('\n'),
    json(example('three-boxes')),
  );
  expect(errors).toEqual([
    expect.stringMatching(/^the same slip in 13,000 places, such as:(\nrow \d: rarity 'epik'.*){3}$/),
    expect.stringMatching(/^row 13002.*cheap/),
  ]);
});

test('a new row joins a box with thresholds that has all of its like, at their highest number', () => {
  const base = example('three-boxes', ({ boxes }) => {
    const thresholds = { 'tin-ring': 100, 'bent-quill': 60, 'storm-cloak': 10 };
    boxes.push({ id: 'urn', price: { cash: 5 }, thresholds });
  });
  const rows = 'name,rarity,tags,weight\nCork,common,,\nFan,rare,,\nOrb,epic,,\nPin,rare,odd,\nRag,rare,,0';
  expect(withSheet(rows, json(base)).document.boxes.at(-1).thresholds).toEqual({
    'tin-ring': '100',
    'bent-quill': '60',
    'storm-cloak': '10',
    cork: '100',
    fan: '10',
  });
});
