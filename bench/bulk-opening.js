// The largest opening, from reading the player to the commit, on an embedded database in a temporary folder.
import { randomBytes, randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { validateCatalog } from '../dist/catalog/validate.js';
import { Game } from '../dist/engine/game/game.js';
import { open } from '../dist/features/opening/api.js';
import { loadHooks } from '../dist/features/registry.js';
import { openDatabase } from '../dist/platform/db/open.js';
import { createLogger } from '../dist/platform/log.js';
import { median, rounded } from './support/measure.js';

const [BOXES, ROUNDS, DRAWS] = [10_000, 5, [1, 3, 100]];
const RARITIES = ['common', 'rare', 'epic'];

const { document } = validateCatalog({
  format: '1',
  name: 'Bench',
  currencies: [{ id: 'cash' }],
  rarities: RARITIES.map((id) => ({ id })),
  start: Object.fromEntries(DRAWS.map((draws) => [`box-${draws}`, String(BOXES * ROUNDS)])),
  items: Array.from({ length: 1_000 }, (_, index) => ({ id: `item-${index}`, rarity: RARITIES[index % 3] })),
  boxes: DRAWS.map((draws) => ({
    id: `box-${draws}`,
    draws: String(draws),
    odds: { common: '94.3', rare: '5.1', epic: '0.6' },
    pity: [
      { rarity: 'epic', hard: '90', softFrom: '74', softStep: '6' },
      { rarity: 'rare', hard: '10' },
    ],
    featured: { items: ['item-2'], chance: '50', guaranteeAfterMiss: true },
  })),
});

const directory = await mkdtemp(join(tmpdir(), 'ravenbox-bench-'));
const database = await openDatabase({ directory }, createLogger('warn'));
try {
  const game = new Game({
    db: database.db,
    firstCatalog: document,
    clock: () => new Date(),
    entropy: randomBytes,
    hooks: await loadHooks(),
  });
  const rows = {};
  for (const draws of DRAWS) {
    const times = [];
    for (let round = 0; round < ROUNDS; round++) {
      const actor = { guildId: '1', userId: '1', requestId: randomUUID(), roleIds: [] };
      const began = performance.now();
      await open(game, actor, { box: `box-${draws}`, count: BOXES });
      times.push(performance.now() - began);
    }
    rows[`${draws} a box`] = { 'median ms': rounded(median(times)), 'slowest ms': rounded(Math.max(...times)) };
  }
  console.log(`Opening ${rounded(BOXES)} boxes with pity, by draws:`);
  console.table(rows);
} finally {
  await database.close();
  await rm(directory, { recursive: true });
}
