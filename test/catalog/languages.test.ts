import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readCatalog } from '../../src/catalog/read.ts';
import { longList, writeLines } from '../../src/features/reseed/long-list.ts';
import { ENGLISH, Locale } from '../../src/messages/locale.ts';
import { example, examplePath, read } from '../support/catalogs.ts';

/** Writes each message as its key, but for those that only say where a problem is. */
const KEYS = new Locale('en-US', ({ key, english }) => (english.endsWith('{problem}') ? '{problem}' : `<${key}>`));

const shop = readFileSync(examplePath('three-boxes'), 'utf8');

function* pathsIn(value, path = []) {
  if (path.length > 0) yield path;
  if (typeof value !== 'object') return;
  for (const [key, inner] of Object.entries(Array.isArray(value) ? value.slice(0, 1) : value)) {
    yield* pathsIn(inner, [...path, key]);
  }
}

test('whatever is put in place of any value, every word of the errors is a message', () => {
  const sound = example('banner');
  const keys = new Set();
  for (const path of pathsIn(sound)) {
    for (const wrong of [undefined, null, true, '', 'No Way', '-1', [], { odd: [] }]) {
      const data = structuredClone(sound);
      path.slice(0, -1).reduce((value, key) => value[key], data)[path.at(-1)] = wrong;
      const { errors = [] } = readCatalog(Buffer.from(JSON.stringify({ ...data, allowProfit: true })));
      for (const error of errors) keys.add(KEYS.plain(error));
    }
  }
  expect(keys.size).toBeGreaterThan(15);
  expect([...keys].filter((written) => !/^<[\w.]+>(; <[\w.]+>)?$/.test(written))).toEqual([]);
  expect(keys).not.toContain('<catalog.notValid>');
});

test.each([
  ['    draws: 3', '\tdraws: 3', '<yaml.tabs>; <yaml.useSpaces>'],
  ['name: The Raven', 'name: Raven: Deluxe', '<yaml.badKeyIndentation>; <yaml.needsQuotes>'],
  ['cash: 1.50 }', 'cash: 1.50', '<yaml.deficientIndentation>; <yaml.mayBeUnclosed>'],
  ['name: The Raven', 'name: !odd Raven', '<yaml.otherFault>'],
])("the parser's diagnostic for “%s” changed to “%s” is a message", (from, to, written) => {
  expect(readCatalog(Buffer.from(shop.replace(from, to))).errors.map((error) => KEYS.plain(error))).toEqual([written]);
});

test.each([
  ['price', { payToOpen: true, price: 'cheap' }],
  ['stock', { restock: 'daily', stock: 'some' }],
  ['odds', { tags: [], odds: 'even' }],
])('a misshapen %s is not also reported as absent', (key, keys) => {
  const { errors } = read(example('three-boxes', ({ boxes }) => Object.assign(boxes[0], keys)));
  expect(errors).toEqual([expect.stringContaining(`boxes.geegee.${key}: must be`)]);
});

test('a long list is written whole and in order, and other work runs meanwhile', async () => {
  const lines = Array.from({ length: 1_001 }, (_, n) => `line ${n}`);
  let hasRun = false;
  setImmediate(() => {
    hasRun = true;
  });
  expect(await writeLines(ENGLISH, longList(lines))).toEqual(lines);
  expect(hasRun).toBe(true);
});
