// How long `ravenbox check` takes on a large catalog, from starting the process to its exit.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { dump } from 'js-yaml';
import { judge, median } from './support/measure.js';

const MAIN = fileURLToPath(new URL('../dist/main.js', import.meta.url));
const ROUNDS = 3;
const MOST_MS_AN_ITEM = 0.2;
const RARITIES = ['common', 'rare', 'epic'];

const catalogOf = (items) => ({
  format: 1,
  name: 'Large',
  currencies: [{ id: 'cash', decimals: 2 }],
  rarities: RARITIES.map((id) => ({ id })),
  items: Array.from({ length: items }, (_, number) => ({
    id: `item-${number}`,
    name: `Item ${number}`,
    rarity: RARITIES[number % 3],
    price: { cash: (100 + (number % 50)) / 100 },
    tags: [`set-${number % 7}`],
  })),
  boxes: [{ id: 'box', price: { cash: 5 }, draws: 3, odds: { common: 80, rare: 15, epic: 5 } }],
});

const folder = mkdtempSync(join(tmpdir(), 'ravenbox-bench-'));
try {
  for (const items of [10_000, 50_000]) {
    const file = join(folder, `${items}.yaml`);
    writeFileSync(file, dump(catalogOf(items)));
    const times = Array.from({ length: ROUNDS }, () => {
      const began = performance.now();
      execFileSync(process.execPath, [MAIN, 'check', file]);
      return performance.now() - began;
    });
    judge(`checking ${items} items, in ms,`, median(times), { atMost: items * MOST_MS_AN_ITEM });
  }
} finally {
  rmSync(folder, { recursive: true });
}
