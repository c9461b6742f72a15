import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Bundle } from '../../src/kernel/bundle.ts';

// Enough ids that some bundles are searched and others are indexed.
const IDS = Array.from({ length: 24 }, (_, index) => `thing-${index}`);
const entries = fc.array(fc.tuple(fc.constantFrom(...IDS), fc.nat(9)), { maxLength: 40, size: 'max' });

function expectToHold(bundle, amounts) {
  expect(bundle.toJSON()).toEqual([...amounts].filter(([, amount]) => amount > 0));
  expect(IDS.map((id) => bundle.get(id))).toEqual(IDS.map((id) => amounts.get(id) ?? 0));
}

function summed(pairs) {
  const sums = new Map();
  for (const [id, amount] of pairs) if (amount > 0) sums.set(id, (sums.get(id) ?? 0) + amount);
  return sums;
}

test('a bundle takes any id, and no negative or fractional amount', () => {
  expect(Bundle.EMPTY.get('constructor')).toBe(0);
  expect(Bundle.of('constructor', 2).plus(Bundle.of('constructor', 3)).toJSON()).toEqual([['constructor', 5]]);
  for (const amount of [-1, 0.5]) {
    expect(() => Bundle.of('cash', amount)).toThrow(RangeError);
    expect(() => Bundle.of('cash', 1).with([['cash', amount]])).toThrow(RangeError);
  }
});

test('a bundle of any size sums repeated ids, in the order that they came', () => {
  fc.assert(
    fc.property(entries, (pairs) => expectToHold(new Bundle(pairs), summed(pairs))),
    { seed: 1 },
  );
});

test('replacing amounts, and adding to the result, leave the original as it was', () => {
  const property = fc.property(entries, entries, fc.boolean(), (pairs, changes, keepsIds) => {
    const original = new Bundle(pairs);
    const amounts = keepsIds ? changes.filter(([id, amount]) => amount > 0 && original.get(id) > 0) : changes;
    const changed = original.with(amounts);
    expect(changed.plus(Bundle.of('another', 1)).get('another')).toBe(1);
    expectToHold(changed, new Map([...summed(pairs), ...amounts]));
    expectToHold(original, summed(pairs));
  });
  fc.assert(property, { seed: 1 });
});
