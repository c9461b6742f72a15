// `/open instant` with five quests running, beside the same shop with none, on Postgres.
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { interleaved } from './support/load.js';
import { judge, ratioOf } from './support/measure.js';
import { summaryOf, WARM_UPS, withOpeningLoad } from './support/opening-load.js';
import { BOX, generousCatalog } from './support/players.js';
import { withEmptyDatabase } from './support/postgres.js';

const ROUNDS = 7;

const shop = { ...(await generousCatalog()), quests: undefined, questsAtOnce: undefined };
// None is ever finished, so that openings go on advancing all five.
const quests = [
  { every: 'daily', do: 'open' },
  { every: 'daily', do: 'open', of: BOX },
  { every: 'daily', do: 'draw' },
  { every: 'weekly', do: 'draw', of: shop.rarities[0].id },
  { every: 'weekly', do: 'open' },
].map((quest, index) => ({ id: `quest-${index}`, ...quest, count: '1000000000', reward: { cash: '1' } }));

const scratch = await mkdtemp(join(tmpdir(), 'ravenbox-bench-'));

async function withShop(name, catalog, use) {
  const CATALOG = join(scratch, `${name}.json`);
  await writeFile(CATALOG, JSON.stringify(catalog));
  return withEmptyDatabase((DATABASE_URL) => withOpeningLoad(undefined, { DATABASE_URL, CATALOG }, use));
}

const { five, none } = await withShop('none', shop, (none) =>
  withShop('five', { ...shop, quests }, (five) => interleaved(ROUNDS, { five, none }, { warmUps: WARM_UPS })),
);
console.table({ 'Five quests': summaryOf(five), None: summaryOf(none) });
judge('the rate with five quests over the rate with none', ratioOf(five, none, 'rate'), { atLeast: 0.9 });
await rm(scratch, { recursive: true });
