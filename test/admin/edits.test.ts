import fc from 'fast-check';
import { expect, test } from 'vitest';
import { changeTo, edited, rebased, valueIn } from '../../src/features/editing/edit.ts';
import { readOdds } from '../../src/features/editing/plans/odds.ts';
import { ENGLISH } from '../../src/messages/locale.ts';

const SHOP = {
  items: [{ id: 'a', price: { cash: '1' } }, { id: 'b' }],
  boxes: [{ id: 'x', pity: [{ hard: '1' }, { hard: '2' }] }],
};

test('clearing the last of a price does not make the thing free', () => {
  expect(edited(SHOP, [changeTo(['items', 'a', 'price', 'cash'], undefined)]).items[0]).toEqual({ id: 'a' });
});

test('a position that has moved is a clash, not an edit of its neighbour', () => {
  const live = edited(SHOP, [changeTo(['boxes', 'x', 'pity', 0], undefined)]);
  const { clashes } = rebased([changeTo(['boxes', 'x', 'pity', 0, 'hard'], '9')], SHOP, live);
  expect(clashes).toEqual([
    { at: ['boxes', 'x', 'pity'], theirs: [{ hard: '2' }], yours: [{ hard: '9' }, { hard: '2' }] },
  ]);
});

test('after a merge each value is mine if I changed it, and theirs is kept or shown', () => {
  const places = ['a', 'b'].flatMap((id) => [
    ['items', id, 'price'],
    ['items', id, 'use', 'hours'],
    ['items', id, 'use', 'role'],
  ]);
  const changes = fc.array(fc.tuple(fc.constantFrom(...places), fc.constantFrom('1', '2', undefined)), {
    maxLength: 4,
  });
  fc.assert(
    fc.property(changes, changes, changes, (...lists) => {
      const [first, theirs, mine] = lists.map((list) => list.map(([at, value]) => changeTo(at, value)));
      const seen = edited(SHOP, first);
      const [live, meant] = [edited(seen, theirs), edited(seen, mine)];
      const merge = rebased(mine, seen, live);
      for (const at of places) {
        const [was, their, my, is] = [seen, live, meant, edited(live, merge.changes)].map((each) => valueIn(each, at));
        expect(is).toEqual(my === was ? their : my);
        expect(merge.clashes.some((clash) => clash.at === at)).toBe(new Set([was, their, my]).size === 3);
      }
    }),
    { seed: 16, numRuns: 200 },
  );
});

const RARITIES = [{ id: 'common' }, { id: 'sr', name: 'Super Rare' }, { id: 'five', name: '5 Star' }];

test.each([
  'common 80, sr 19.5, five 0.5',
  'Common: 80%,Super Rare: 19,5 %,  5 star = .5,',
  '80% common / 19.5% super rare / 0.5 5 Star',
  'common 80 super rare 19.5 five 0.5',
  'ｃｏｍｍｏｎ　８０，sr 19.5；five 0.5',
])('odds can be typed as %s', (text) => {
  expect(readOdds(text, RARITIES)).toEqual({ common: '80', sr: '19.5', five: '0.5' });
});

test.each([
  ['comon 80', "did you mean 'common'"],
  ['legendary 1', 'use one of: common, sr, five'],
  ['common 80, sr', "'sr' is not a rarity with a number; write them as in 'common 80, sr 20'"],
  ['80, 20', "'80' is not a rarity with a number"],
  ['common -5', 'is not a rarity with a number'],
  [',', 'is not a rarity with a number'],
  ['sr 1, Super Rare 2', "names 'sr' twice"],
  ['common 1,200', 'ambiguous'],
])('the odds %s are refused', (text, words) => {
  expect(ENGLISH.plain(readOdds(text, RARITIES).message)).toContain(words);
});
