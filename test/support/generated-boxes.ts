import fc from 'fast-check';
import { catalogOf } from './catalogs.ts';

const RARITIES = ['r0', 'r1', 'r2', 'r3'];
const ITEMS = RARITIES.flatMap((rarity) => ['a', 'b', 'c'].map((letter) => ({ id: `${rarity}${letter}`, rarity })));

const upTo = (max) => fc.integer({ min: 1, max });
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const itemId = fc.constantFrom(...ITEMS.map(({ id }) => id));
/** The last kind scales its table's weights past 2^53. */
const weight = fc.oneof(
  upTo(100),
  upTo(999).map((tenths) => tenths / 10),
  upTo(9).map((whole) => `${whole}.00000000000000000007`),
);

const rule = fc
  .record({ hard: maybe(upTo(12)), soft: maybe(fc.tuple(upTo(8), fc.constantFrom(7.5, 12, 33.33, 100))) })
  .filter(({ hard, soft }) => (soft ? !(soft[0] > hard) : hard !== undefined))
  .map(({ hard, soft }) => ({ hard, softFrom: soft?.[0], softStep: soft?.[1] }));

const odds = fc.record({ r0: upTo(2_000), r1: weight, r2: weight, r3: fc.oneof(weight, fc.constant(0)) });

const pity = fc
  .tuple(...RARITIES.map(() => maybe(rule)))
  .map((rules) => rules.flatMap((each, rank) => (each ? { ...each, rarity: RARITIES[rank] } : [])))
  .filter((rules) => rules.length > 0);

const featured = fc.record({
  items: fc.subarray(['r1a', 'r2a', 'r2b'], { minLength: 1 }),
  chance: fc.constantFrom(0, 12.5, 50, 100),
  guaranteeAfterMiss: fc.boolean(),
});

const withPity = fc.record({ odds, pity, featured: maybe(featured) });
const withPrizes = fc.record({
  prizes: fc.array(fc.record({ id: itemId, amount: upTo(3), weight }), { minLength: 1 }),
});
const withThresholds = fc.record({
  thresholds: fc.dictionary(itemId, upTo(100), { minKeys: 1 }),
  allowEmpty: fc.constant(true),
});

/** Through the real reader and compiler. */
function compiled(contents) {
  return fc
    .tuple(contents, upTo(3), fc.array(weight, { minLength: ITEMS.length, maxLength: ITEMS.length }))
    .map(([entry, draws, weights]) => {
      const catalog = catalogOf({
        format: 1,
        name: 'Generated',
        currencies: [{ id: 'cash' }],
        rarities: RARITIES.map((id) => ({ id })),
        items: ITEMS.map((item, index) => ({ ...item, weight: weights[index] })),
        boxes: [{ id: 'box', draws, ...entry }],
      });
      return { catalog, box: catalog.get('box'), entry };
    });
}

export const banner = compiled(withPity);
export const anyBox = compiled(fc.oneof(withPity, withPity, fc.record({ odds, featured }), withPrizes, withThresholds));

const slotsOf = (...kinds) =>
  fc.array(
    fc.tuple(fc.oneof(...kinds), upTo(3)).map(([slot, draws]) => ({ ...slot, draws })),
    { minLength: 1, maxLength: 3 },
  );
const withOdds = fc.record({ odds });

export const booster = compiled(
  fc.record({
    draws: fc.constant(undefined),
    contents: fc.tuple(slotsOf(withPity, withOdds), slotsOf(withPity, withPrizes)).map((lists) => lists.flat()),
    special: maybe(
      fc.record({
        chance: fc.constantFrom(0, 12.5, 50, 100),
        name: fc.constant('Special'),
        contents: slotsOf(withOdds, withPrizes),
      }),
    ),
    newFirst: fc.boolean(),
  }),
);
