import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { exportCatalog } from '../../src/catalog/export.ts';
import { documentOf, example, read } from '../support/catalogs.ts';
import { imported, picturesAt, sampleList } from '../support/lists.ts';

const RUNS = { seed: Number(process.env.SEED ?? 15), numRuns: Number(process.env.RUNS ?? 60) };
const oneOf = (words) => fc.constantFrom(...words.split('|'));
const odd = fc.oneof(
  fc.string({ unit: 'binary', maxLength: 6 }),
  oneOf(`|n/a|__proto__|constructor|İ|🎴|${'長'.repeat(90)}`),
);
const mostly = (words) => fc.oneof({ arbitrary: oneOf(words), weight: 5 }, odd);
const name = mostly('Imp|imp|Hag|Imp!|Coins|Booster Pack|1|2|Eel|Cod');
const rarity = mostly('Common|C|rare|SR|★★|5|S|A|Mud');
const set = mostly('Bog|bog|Peak|Collection');
const row = fc.record({
  name,
  rarity,
  set,
  id: mostly('1|2|3|imp|imp-2|coins'),
  subtitle: mostly('Old|New'),
  finish: mostly('Foil|Plain'),
  price: mostly('0|1|0.004|1,200|$7.99|1e9|9999999999|-1'),
  image: mostly('https://example.com/1.png|Imp.png|http://'),
  lore: odd,
});
const list = fc
  .tuple(
    fc.array(row, { minLength: 1, maxLength: 12 }),
    fc.subarray(['rarity', 'set', 'id', 'subtitle', 'finish', 'price', 'image', 'lore']),
    fc.boolean(),
  )
  .map(([rows, keys, isJson]) => {
    const kept = rows.map((each) => Object.fromEntries(['name', ...keys].map((key) => [key, each[key]])));
    return isJson ? JSON.stringify(kept) : Papa.unparse(kept);
  });
const paths = fc.array(
  fc
    .tuple(fc.array(fc.oneof(rarity, set), { maxLength: 2 }), name)
    .map(([folders, stem]) => `${[...folders, stem].join('/')}.png`),
  { maxLength: 5 },
);
const bases = [undefined, documentOf(example('built-in'))];

test('any list and pictures give a catalog that passes the check, and again change nothing', async () => {
  let accepted = 0;
  const property = fc.asyncProperty(
    fc.option(list, { nil: undefined }),
    paths,
    fc.nat(1),
    async (text, files, base) => {
      const pictures = picturesAt(...files);
      const { document, errors } = await imported(text, { pictures, base: bases[base] });
      if (errors) return void expect(errors).toEqual([expect.stringMatching(/name|UTF-8|empty|no picture|quote/)]);
      accepted++;
      expect(read(exportCatalog(document)).document).toEqual(document);
      expect((await imported(text, { pictures, base: document })).document).toEqual(document);
    },
  );
  await fc.assert(property, RUNS);
  expect(accepted).toBeGreaterThan(RUNS.numRuns / 2);
});

test('a damaged file gives a catalog that passes the check, or one cause', async () => {
  const damage = fc.array(fc.tuple(fc.nat(), fc.constantFrom(...Buffer.from('",\n;\t{[}0 \0é'))), { maxLength: 4 });
  const property = fc.asyncProperty(oneOf('cards.csv|creatures.json'), damage, async (file, changes) => {
    const bytes = sampleList(file);
    for (const [at, byte] of changes) bytes[at % bytes.length] = byte;
    const { document, errors } = await imported(bytes);
    if (errors) expect(errors).toHaveLength(1);
    else expect(read(exportCatalog(document)).document).toEqual(document);
  });
  await fc.assert(property, RUNS);
});
