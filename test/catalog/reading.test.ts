import { readFileSync } from 'node:fs';
import Ajv from 'ajv';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { catalogJsonSchema } from '../../src/catalog/json-schema.ts';
import { presets } from '../../src/catalog/presets.ts';
import { example, examplePath, read, readInEnglish } from '../support/catalogs.ts';

const textOf = (name) => readFileSync(examplePath(name), 'utf8');
const shop = textOf('three-boxes');

test('errors of shape and of reference come together, in the order of the file', () => {
  const broken = shop
    .replace('daily: { cash', 'daily: { cahs')
    .replace('rarity: rare, sell: { cash: 0.60 }', 'rarity: rar, sell: { cash: lots }')
    .replace('draws: 3', 'draws: 3\n    draws: 4')
    .replace('cash: 7.99', 'cash: 7.999');
  expect(read(broken).errors).toEqual([
    "line 13: daily.cahs: id 'cahs' is unknown; did you mean 'cash'?",
    "line 17: items.storm-cloak.sell.cash: must be a number of zero or more, such as 7.99, not 'lots'",
    "line 17: items.storm-cloak.rarity: rarity 'rar' is unknown; did you mean 'rare'?",
    "line 25: key 'draws' is given twice; remove one",
    "line 36: boxes.three-eyed-raven.price.cash: 7.999 has more decimals than the 2 that 'cash' has",
  ]);
});

test.each([
  ['cash: 1.50', 'cash: 1,50', "line 23: boxes.geegee.price.cash: '1,50' has a comma"],
  ['cash: 50', 'cash: 1,200.50', "'1,200.50' has a comma"],
  ['cash: 1.50', 'cash: $1.50', 'leave out the sign'],
  ['"#3b82f6"', '#3b82f6', 'line 10: # starts a comment; put the value in quotes'],
  [
    '{ id: rare, name: Rare, color: "#3b82f6" }',
    'id: rare\n    color: #3b82f6',
    'line 11: rarities.rare.color: has no value, as #',
  ],
  ['name: Tin Ring', 'name: Rope, 50 ft', "'50 ft' stands alone"],
  ['name: The Raven', 'name: Raven: Deluxe', 'must be in quotes'],
  ['name: Tin Ring', 'name: True', 'was read as true'],
  ['    draws: 3', '\tdraws: 3', 'indent with spaces'],
  ['name: Raven', 'name:\u00a0Raven', 'line 5: has a no-break space'],
  ['format: 1', '// mine\n// too\n{}\nformat: 1', 'line 4: JSON has no comments'],
  ['format: 1', '```yaml\nformat: 1', 'line 4: ``` is not part of a catalog'],
  ['decimals: 2', 'decimals: two', 'must be a whole number from 0 to 8'],
  ['decimals: 2', 'decimal: 2', "did you mean 'decimals'?"],
  ['id: cash', 'id: Cash', "try 'cash'"],
  ['id: epic', 'id: Epic', "try 'epic'"],
  ['rarity: epic, sell', 'rarty: epic, sell', "did you mean 'rarity'?"],
  ['rarity: epic, sell', 'rarity: epik, sell', "did you mean 'epic'?"],
  ['odds:', 'oddz:', "did you mean 'odds'?"],
  ['common: 80', 'common: 80%', 'leave out the sign'],
  ['items:', 'itmes:', "did you mean 'items'?"],
  ['currencies:', 'curencies:', "did you mean 'currencies'?"],
  ['price: { cash: 1.50 }', 'price: 1.50', 'must be a bundle such as'],
  ['price: { cash: 1.50 }', 'price: { __proto__: 1, cash: 1.50 }', 'cannot be used'],
])('“%s” changed to “%s” is one error: %s', (from, to, message) => {
  expect(read(shop.replace(from, to)).errors).toEqual([expect.stringContaining(message)]);
});

test('a list of numbers is not split at a decimal comma, yet may be written without spaces', () => {
  const withCases = (cases) => read(textOf('deals').replace(/\[0.01, 0.25.*\]/, cases));
  expect(withCases('[0,50, 1, 2]').errors).toEqual([expect.stringContaining("'0,50' has a comma")]);
  expect(withCases('[1,2,3]').document.deals[0].cases).toEqual(['1', '2', '3']);
  expect(read(shop.replace('name: Tin Ring', 'tags: [2026,2027, old]')).document.items[0].tags).toHaveLength(3);
});

test('a name that a comment cuts short is warned of', () => {
  expect(read(shop.replace('The Raven', 'Raven #2')).warnings).toEqual([
    expect.stringContaining("line 27: the name is 'Raven'"),
  ]);
});

test('numbers are exact however JSON writes them', () => {
  const text = JSON.stringify(example('three-boxes'), null, '\t').replace('"rarity"', '"weight": 1e-7, "rarity"');
  const { catalog } = read(
    text.replace('"cash": 50', '"cash": 9999999999999.99').replace('"cash": 10', '"cash": 1.25E+2'),
  );
  expect(catalog.get('tin-ring').weight).toEqual({ digits: 1n, places: 7 });
  expect([catalog.current.start.get('cash'), catalog.current.daily.get('cash')]).toEqual([999_999_999_999_999, 12_500]);
});

test('a byte-order mark, Windows line ends, aliases and merges read as the plain file does', () => {
  const aliased = shop
    .replace('- { id: tin-ring', '- &ring { id: tin-ring')
    .replace('Bent Quill, rarity: common, sell: { cash: 0.10 }', 'Bent Quill, <<: *ring');
  expect(read(`\uFEFF${aliased.replaceAll('\n', '\r\n')}`).document).toEqual(read(shop).document);
});

const laughs = Array.from({ length: 30 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}, *a${n}]`);

test.each([
  ['limit of 10 MiB', Buffer.alloc((10 << 20) + 1, '#')],
  ['aliases (*name) expand past the limit', ['a0: &a0 [x]', ...laughs].join('\n')],
  ['aliases (*name) expand past the limit', 'items: &loop [*loop]'],
  ['nested past the limit of 20', `items: ${'['.repeat(100_000)}`],
  ['limit of 2,000,000 keys and values', `items: [${'a,'.repeat(3_000_000)}]`],
  ['items: has 50,001 entries, past the limit of 50,000', `items: [${'a,'.repeat(50_001)}]`],
  ['boxes: has 501 entries, past the limit of 500', `boxes: [${'a,'.repeat(501)}]`],
  ['not UTF-8', Buffer.from(shop.replace('Tin', 'Étain'), 'latin1')],
  ['is empty', '# nothing yet\n'],
  ['several documents', `${shop}---\n${shop}`],
  ['this is not a catalog', 'name,rarity\nRope,rare'],
])('refused with one message: %s', (message, content) => {
  expect(readInEnglish(Buffer.from(content)).errors).toEqual([expect.stringContaining(message)]);
});

test('thousands of different wrong ids are all counted, without a search for each', () => {
  const items = Array.from({ length: 10_000 }, (_, n) => ({
    id: `item-${n}`,
    rarity: 'rare',
    price: { [`coin-${n}`]: 1 },
  }));
  const data = example('three-boxes', (data) => data.items.push(...items));
  const { errors } = read(data);
  expect(errors).toEqual([expect.stringMatching(/^the same slip in 10,000 places.*id 'coin-2' is unknown$/s)]);
});

test('the committed JSON Schema is current; `npm run schema` rewrites it', () => {
  expect(JSON.parse(readFileSync('schema/catalog.schema.json', 'utf8'))).toEqual(catalogJsonSchema());
});

test('the JSON Schema accepts every shipped catalog as an editor parses it, and catches slips', () => {
  const ajv = new Ajv({ strictTypes: false, validateFormats: false });
  const isValid = ajv.compile(catalogJsonSchema());
  const examples = ['three-boxes', 'adventurer', 'banner', 'card-game', 'deals'].map(textOf);
  for (const text of [...presets().map(({ bytes }) => String(bytes)), ...examples]) {
    expect(isValid(parse(text)), ajv.errorsText(isValid.errors)).toBe(true);
  }
  for (const slip of ['drawz: 3', 'draws: 101', 'draws: 1.5', 'draws: many']) {
    expect(isValid(parse(shop.replace('draws: 3', slip))), slip).toBe(false);
  }
});

test('the example in the reference is valid', () => {
  const [, sample] = /```yaml\n(.*?)```/s.exec(readFileSync('docs/owners/catalog.md', 'utf8'));
  expect(read(sample).errors).toBeUndefined();
});

test('more errors than one call can take as arguments are still reported', () => {
  const withItems = (items) => readInEnglish({ ...read(shop).document, boxes: [], items }).errors;
  const item = (n, count) => ({ id: `i${n}`, rarity: 'rare', tags: Array(count).fill(null) });
  const errors = withItems(Array.from({ length: 1_500 }, (_, n) => item(n, 100)));
  expect(errors).toEqual([expect.stringContaining('150,000 places, such as:\nitems.i0.tags.#1: has no')]);
  expect(withItems([item(0, 200_000)]).slice(0, 2)).toEqual([expect.stringContaining('items: has too many errors')]);
});
