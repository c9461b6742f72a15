import fc from 'fast-check';
import { expect, test } from 'vitest';
import { diffCatalogs, isNoChange } from '../../src/catalog/diff.ts';
import { exportCatalog, exportSheet } from '../../src/catalog/export.ts';
import { presets } from '../../src/catalog/presets.ts';
import { documentOf, example, readInEnglish } from '../support/catalogs.ts';
import { throughSpreadsheet } from '../support/files.ts';

const AWKWARD = [
  '=SUM(A1)',
  '+1',
  '-x',
  '@me',
  "'",
  "'=1",
  "'Tis",
  '007',
  '1.50',
  '1e3',
  'true',
  'null',
  '~',
  'a, b',
  '"',
  '""',
  ', "a"',
  'a;=b',
  '\t',
  '#1',
  ': ',
  'Mar 1',
  '月',
  '<<',
  ' ',
  '\\',
  '|',
  '\u2028',
  '\uFEFF',
];
const textOf = (parts) =>
  fc
    .array(fc.oneof(fc.constantFrom(...parts), fc.string({ maxLength: 4 })), { minLength: 1, maxLength: 3 })
    .map((chosen) => chosen.join('').trim() || 'x');
const line = textOf(AWKWARD);

const CURRENCIES = [
  { id: 'cash', name: 'gold', symbol: '$', decimals: 2 },
  { id: 'gold', symbol: 'g' },
  { id: 'btc', decimals: 8 },
  { id: '200', decimals: 3 },
  { id: 'or' },
];
const DECIMALS = { cash: 2, gold: 0, btc: 8, 200: 3, or: 0, key: 0 };
const number = (decimals) =>
  fc
    .tuple(
      fc.constantFrom('0', '1', '12', '1200', '9999999'),
      fc.constantFrom('', '5', '50', '125', '200', '0000001', '12345678'),
    )
    .map(([whole, fraction]) => `${whole}.${fraction.slice(0, decimals)}`.replace(/\.$/, ''));
const bundle = fc
  .oneof(
    fc.constantFrom(...Object.keys(DECIMALS)).map((id) => [id]),
    fc.shuffledSubarray(Object.keys(DECIMALS), { maxLength: 3 }),
  )
  .chain((ids) => fc.record(Object.fromEntries(ids.map((id) => [id, number(DECIMALS[id])]))));

const item = fc.record(
  {
    id: fc.constantFrom('rope', '007', '-a', '1-2', 'true', 'null', 'mar-1', '月', '1e3', 'constructor'),
    rarity: fc.constantFrom('common', '5'),
    name: line,
    price: fc.oneof(bundle, fc.array(bundle, { minLength: 1, maxLength: 3 })),
    sell: bundle,
    weight: fc.oneof(number(8), fc.constant('123456789012345678')),
    tags: fc.array(line, { maxLength: 3 }),
    description: textOf([...AWKWARD, '\n', '\n\n  ']),
    emoji: fc.constantFrom('🎁', '#️⃣', '<:gem:123456789012345678>'),
    image: fc.constant('https://example.com/a,b.png?c=1#d'),
    stats: fc.constant({ 1: '-0.5', 'a: b': '2' }),
  },
  { requiredKeys: ['id', 'rarity'] },
);

const catalog = fc
  .record({ name: line, items: fc.uniqueArray(item, { selector: ({ id }) => id, maxLength: 4 }) })
  .map(({ name, items }) =>
    documentOf({
      format: 1,
      name,
      allowProfit: true,
      currencies: CURRENCIES,
      rarities: [{ id: 'common', name: '5' }, { id: '5' }],
      items: [{ id: 'key', rarity: 'common' }, ...items],
    }),
  );

function reread(base, sheet) {
  const { document, errors } = readInEnglish(base, { sheet: sheet && Buffer.from(sheet) });
  expect(errors).toBeUndefined();
  return document;
}

function expectRoundTrip(document) {
  const [yaml, csv] = [Buffer.from(exportCatalog(document)), exportSheet(document)];
  expect(reread(yaml)).toEqual(document);
  const saved = [{}, { delimiter: ';' }, { dropsApostrophe: true }].map((way) => throughSpreadsheet(csv, way));
  for (const sheet of [csv, ...saved]) expect(diffCatalogs(document, reread(document, sheet)).changed).toEqual([]);
  expect(isNoChange(diffCatalogs(document, reread(yaml, csv)))).toBe(true);
}

test('both exports of any catalog reseed to no change, even after a trip through a spreadsheet', () => {
  fc.assert(fc.property(catalog, expectRoundTrip), { seed: 6, numRuns: 150 });
});

test('an exported sheet rebuilds its items in a catalog that lacks them', () => {
  const essentials = ({ catalog }) =>
    catalog.current.items.map(({ id, name, rarity, prices, sell, weight, tags, description, emoji, image }) => [
      [id, name, rarity.id, weight, tags, description, emoji, image],
      [...prices.map(({ cost }) => cost), sell].map((amounts) => amounts && Object.fromEntries(amounts)),
    ]);
  const rebuilds = (document) => {
    const rebuilt = readInEnglish({ ...document, items: [] }, { sheet: Buffer.from(exportSheet(document)) });
    expect(rebuilt.errors).toBeUndefined();
    expect(essentials(rebuilt)).toEqual(essentials(readInEnglish(document)));
  };
  fc.assert(fc.property(catalog, rebuilds), { seed: 7, numRuns: 150 });
});

test('every preset and example survives the same trip', () => {
  for (const { bytes } of presets()) expectRoundTrip(reread(bytes));
  for (const name of ['adventurer', 'banner', 'card-game', 'deals']) expectRoundTrip(documentOf(example(name)));
});

test('a number spelt another way is no change, but a name that looks like one is', () => {
  const shop = (name, cash) =>
    documentOf(example('three-boxes', (data) => Object.assign(data, { name, start: { cash } })));
  expect(isNoChange(diffCatalogs(shop('1.5', '1.5'), shop('1.5', '1.50')))).toBe(true);
  expect(diffCatalogs(shop('1.5', '1.5'), shop('1.50', '1.51')).settings).toEqual(['name', 'start']);
});
