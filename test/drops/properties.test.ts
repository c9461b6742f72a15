import fc from 'fast-check';
import { expect, test } from 'vitest';
import { raritiesOf, recipeOf } from '../../src/catalog/box-odds.ts';
import { pityStateOf } from '../../src/engine/game/luck.ts';
import { commitmentOf } from '../../src/kernel/random/commitment.ts';
import { fastStream } from '../../src/kernel/random/fast-stream.ts';
import { totalWeight, weightedPicker } from '../../src/kernel/random/weighted.ts';
import { Drawing } from '../../src/rules/drops/draw.ts';
import { drawLot } from '../../src/rules/drops/lot.ts';
import { baseOdds, chancesById, longRunOdds, nextOdds } from '../../src/rules/drops/odds.ts';
import { Simulation } from '../../src/rules/drops/simulation.ts';
import { writeRecipe } from '../../src/rules/proofs/tables.ts';
import { anyBox, banner } from '../support/generated-boxes.ts';
import { differenceIn } from '../support/proofs.ts';
import { scripted } from '../support/statistics.ts';

const holds = (arbitrary, numRuns, check) => fc.assert(fc.property(arbitrary, check), { seed: 4, numRuns });
const sum = (numbers) => [...numbers].reduce((total, each) => total + each, 0);

function simulated({ catalog, box }, draws) {
  const simulation = new Simulation(
    { slots: [{ table: box.slots[0].table(), draws: 1 }] },
    raritiesOf(catalog, box).map(({ id }) => id),
    fastStream('property'),
  );
  simulation.run(draws);
  return simulation.observed;
}

test('every possible roll, taken once, gives each entry exactly its weight', () => {
  holds(fc.array(fc.nat(40), { minLength: 2, maxLength: 30 }).filter(sum), 200, (weights) => {
    const pick = weightedPicker(weights.map(BigInt));
    const picks = Array.from({ length: sum(weights) }, (_, roll) => pick(scripted(roll)));
    expect(picks).toEqual(weights.flatMap((weight, index) => Array(weight).fill(index)));
  });
});

test('weights past 2^53 are told apart to the last unit', () => {
  const weights = [2n ** 60n, 1n, 2n ** 60n];
  const picks = [0, 1].map((low) => weightedPicker(weights)(scripted(2 ** 28, low)));
  expect([totalWeight(weights) > Number.MAX_SAFE_INTEGER, picks]).toEqual([true, [1, 2]]);
});

test('the chances of any table sum to 1: at base, in the long run and before every draw', () => {
  holds(anyBox, 60, ({ box }) => {
    const table = box.slots[0].table();
    const [stream, counters] = [fastStream('sum'), new Map()];
    const upcoming = Array.from({ length: 20 }, () => {
      new Drawing(table, counters).draw(stream);
      return nextOdds(table, counters);
    });
    for (const odds of [baseOdds(table), longRunOdds(table), ...upcoming]) {
      expect(sum(chancesById(odds).values()) + odds.nothing).toBeCloseTo(1, 12);
      expect(odds.prizes.filter(({ chance }) => !(chance >= 0))).toEqual([]);
    }
  });
});

test('the draws from any table match its computed odds, and no wait passes `hard`', () => {
  holds(anyBox, 40, (generated) => {
    const { draws, prizes, nothing, longestWaits } = simulated(generated, 20_000);
    const odds = longRunOdds(generated.box.slots[0].table());
    const cells = [...chancesById(odds)].map(([id, chance]) => [prizes.get(id) ?? 0, chance]);
    for (const [seen, chance] of [...cells, [nothing, odds.nothing]]) {
      // Five standard deviations, and a little for the unfinished last cycle.
      expect(Math.abs(seen - draws * chance)).toBeLessThanOrEqual(chance && 5 * Math.sqrt(draws * chance) + 2);
    }
    for (const { rarity, hard } of generated.box.slots[0].pity)
      expect(longestWaits.get(rarity)).toBeLessThanOrEqual(hard ?? draws);
  });
});

test("long-run odds agree to 12 places with a walk over the drawing code's own next-draw odds", () => {
  holds(banner, 25, ({ box }) => {
    const table = box.slots[0].table();
    const order = table.tiers.map(({ rarity }) => rarity);
    const expected = order.map(() => 0);
    for (let reached = new Map([[table.pity.map(() => 0).join(), 1]]); reached.size > 0; ) {
      const following = new Map();
      for (const [state, chance] of reached) {
        const misses = state.split(',').map(Number);
        const { rarities } = nextOdds(table, new Map(table.pity.map(({ counter }, index) => [counter, misses[index]])));
        for (const [tier, rarity] of order.entries()) {
          const share = chance * rarities.get(rarity);
          const after = table.pity.map((rule, index) => (tier >= order.indexOf(rule.rarity) ? 0 : misses[index] + 1));
          expected[tier] += share;
          if (after[0] > 0 && share > 0) following.set(after.join(), (following.get(after.join()) ?? 0) + share);
        }
      }
      reached = following;
    }
    expect([...longRunOdds(table).rarities.values()]).toEqual(
      expected.map((each) => expect.closeTo(each / sum(expected), 12)),
    );
  });
});

function proofFor(box, counts) {
  const [secret, seed, counters] = ['5'.repeat(64), 'seed', new Map()];
  const source = { box: box.id, catalogVersion: 1 };
  let counter = 0;
  const openings = counts.map((count, index) => {
    const before = { counter, pity: pityStateOf(counters) };
    const { drops, blanks } = drawLot({ recipe: recipeOf(box), count }, { secret, seed, counter }, counters);
    counter += count;
    return { number: index + 1, at: '', ...source, count, seed, ...before, results: Object.fromEntries(drops), blanks };
  });
  const tables = [writeRecipe(source, recipeOf(box))];
  const bounds = { start: { counter: 0, pity: {} }, end: { counter, pity: pityStateOf(counters) } };
  const heading = { format: 1, guild: '1', user: '2', commitment: commitmentOf(secret), secret, part: 1, parts: 1 };
  return { ...heading, ...bounds, tables, openings, deals: [] };
}

test('a proof verifies, and fails at the right opening with any one thing altered', () => {
  holds(
    fc.tuple(anyBox, fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 2, maxLength: 4 })),
    25,
    ([{ box }, counts]) => {
      const proof = proofFor(box, counts);
      expect(differenceIn(proof)).toBeUndefined();
      expect(differenceIn({ ...proof, secret: '6'.repeat(64) })).toContain('not to the commitment');
      expect(differenceIn(proof, ({ openings }) => openings.reverse())).toContain('out of order');
      for (const [index, { number, results }] of proof.openings.entries()) {
        const alterations = [
          ...Object.keys(results).flatMap((id) => [
            (opening) => opening.results[id]++,
            (opening) => delete opening.results[id],
          ]),
          (opening) => Object.assign(opening.results, { constructor: 1 }),
          (opening) => opening.blanks++,
          ...box.slots[0].pity.map(
            ({ counter }) =>
              ({ pity }) =>
                Object.assign(pity, { [counter]: (pity[counter] ?? 0) + 1 }),
          ),
        ];
        for (const alter of alterations)
          expect(differenceIn(proof, ({ openings }) => alter(openings[index]))).toContain(`Opening #${number} `);
        expect(differenceIn(proof, ({ openings }) => openings.splice(index, 1))).toContain('an opening is missing');
      }
    },
  );
});
