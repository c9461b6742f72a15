import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parse } from 'yaml';
import { Catalog } from '../../src/catalog/catalog.ts';
import { compileDefinitions } from '../../src/catalog/compile/definitions.ts';
import { BUILT_IN_CATALOG, readCatalog } from '../../src/catalog/read.ts';
import { ENGLISH } from '../../src/messages/locale.ts';

export function examplePath(name) {
  return name === 'built-in'
    ? BUILT_IN_CATALOG
    : fileURLToPath(new URL(`../fixtures/catalogs/${name}.yaml`, import.meta.url));
}

/** An example catalog as plain data, after `change` has edited it. */
export function example(name, change = (_data) => {}) {
  const data = parse(readFileSync(examplePath(name), 'utf8'));
  change(data);
  return data;
}

/** A reading whose errors and warnings are written out. */
export function readInEnglish(catalog, options) {
  const reading = readCatalog(catalog, options);
  const written = (remarks) => remarks.map((remark) => ENGLISH.plain(remark));
  return 'errors' in reading
    ? { errors: written(reading.errors) }
    : { ...reading, warnings: written(reading.warnings) };
}

export function read(data) {
  return readInEnglish(Buffer.from(typeof data === 'string' ? data : JSON.stringify(data, null, 1)));
}

export function documentOf(data) {
  const reading = read(data);
  if ('errors' in reading) throw new Error(reading.errors.join('\n'));
  return reading.document;
}

export function catalogOf(data) {
  return new Catalog(compileDefinitions(documentOf(data)));
}

/** Plain data for a catalog in which every box drops every item. */
export function crowded({ items, boxes }) {
  return {
    format: 1,
    name: 'Crowded',
    currencies: [{ id: 'cash' }],
    rarities: [{ id: 'common' }],
    items: Array.from({ length: items }, (_, index) => ({ id: `item-${index}`, rarity: 'common', tags: ['loot'] })),
    boxes: Array.from({ length: boxes }, (_, index) => ({
      id: `box-${index}`,
      price: { cash: 1 },
      tags: ['loot'],
      odds: { common: 1 },
    })),
  };
}
