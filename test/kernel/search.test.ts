import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bestMatches, fold } from '../../src/kernel/names.ts';
import { rememberedSearch } from '../../src/kernel/remembered-search.ts';

// So few letters that texts often match, and often would across the end of an id or a name.
const textOf = (letters, minLength) => fc.string({ unit: fc.constantFrom(...letters), minLength, maxLength: 4 });
const things = fc.array(fc.record({ id: textOf('ab-', 1), foldedName: textOf('ab é🐦', 1).map(fold) }), {
  maxLength: 20,
});

test('a remembered search finds what a plain one does, whatever was typed before', () => {
  const search = rememberedSearch(3);
  const property = fc.property(things, fc.array(textOf('aAb -é🐦\n', 0)), (among, typings) => {
    for (const typed of typings) expect(search(typed, among)).toEqual(bestMatches(typed, among, 3));
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
