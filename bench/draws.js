// Bulk draws from one weighted table. Every contender has the same weights and ends with a count for each entry.
import Chance from 'chance';
import { LootTable } from 'oldschooljs';
import { fastStream } from '../dist/kernel/random/fast-stream.js';
import { add } from '../dist/kernel/tally.js';
import { Drawing } from '../dist/rules/drops/draw.js';
import { drawLot } from '../dist/rules/drops/lot.js';
import { prizeTable } from '../dist/rules/drops/table.js';
import { ratesOf, rounded } from './support/measure.js';

/** How many times the faster of the two libraries the engine should reach, by entries in the table. */
const TARGETS = new Map([
  [10, 1],
  [1_000, 5],
  [100_000, 100],
]);

function contendersFor(size) {
  const ids = Array.from({ length: size }, (_, index) => index + 1);
  const weights = ids.map((id) => 1 + ((id * 37) % 100));
  const table = prizeTable(
    ids.map((id, index) => ({ id: `item-${id}`, amount: 1, weight: { digits: BigInt(weights[index]), places: 0 } })),
  );
  const lootTable = new LootTable();
  for (const [index, id] of ids.entries()) lootTable.add(id, 1, weights[index]);
  const [stream, counters, chance] = [fastStream('bench'), new Map(), new Chance(1)];
  const provable = (draws) => (count) =>
    drawLot(
      { recipe: { slots: [{ table, draws }] }, count: count / draws },
      { secret: 'a'.repeat(64), seed: 'bench', counter: 0 },
      counters,
    );
  return {
    'Ravenbox, ChaCha20 stream'(count) {
      const drawing = new Drawing(table, counters);
      for (let left = count; left > 0; left--) drawing.draw(stream);
      return drawing.hits;
    },
    'Ravenbox, provable, 100 draws a box': provable(100),
    'Ravenbox, provable, 3 draws a box': provable(3),
    'oldschooljs LootTable': (count) => lootTable.roll(count),
    'chance.weighted'(count) {
      const hits = new Map();
      for (let left = count; left > 0; left--) add(hits, chance.weighted(ids, weights), 1);
      return hits;
    },
  };
}

const rows = {};
for (const [size, target] of TARGETS) {
  const rates = ratesOf(contendersFor(size));
  const lead = rates['Ravenbox, ChaCha20 stream'] / Math.max(rates['oldschooljs LootTable'], rates['chance.weighted']);
  for (const [name, figure] of Object.entries({ ...rates, 'ChaCha20 over the faster library': lead, Target: target })) {
    rows[name] = { ...rows[name], [`${rounded(size)} entries`]: rounded(figure) };
  }
  if (lead < target) process.exitCode = 1;
}
console.log('Draws for each second of CPU time:');
console.table(rows);
