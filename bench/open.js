// `/open instant` from gateway event to accepted reply, beside the first release, on both databases.
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { interleaved } from './support/load.js';
import { judge, ratioOf } from './support/measure.js';
import { summaryOf, WARM_UPS, withOpeningLoad } from './support/opening-load.js';
import { generousCatalog } from './support/players.js';
import { withEmptyDatabase } from './support/postgres.js';
import { builtRelease, FIRST_RELEASE } from './support/release.js';

const ROUNDS = 7;

const scratch = await mkdtemp(join(tmpdir(), 'ravenbox-bench-'));
const CATALOG = join(scratch, 'catalog.json');
// Both play the first release's shop, as it cannot read today's.
await writeFile(CATALOG, JSON.stringify(await generousCatalog(join(builtRelease(), 'catalogs', 'raven-runner.yaml'))));

const DATABASES = {
  Postgres: (use) => withEmptyDatabase((DATABASE_URL) => use({ DATABASE_URL })),
  // A bot starts in an empty folder, which is deleted afterwards.
  'the embedded database': (use) => use({}),
};

function withContender(folder, withDatabase, use) {
  return withDatabase((settings) => withOpeningLoad(folder, { ...settings, CATALOG }, use));
}

for (const [name, withDatabase] of Object.entries(DATABASES)) {
  const { today, released } = await withContender(builtRelease(), withDatabase, (released) =>
    withContender(undefined, withDatabase, (today) => interleaved(ROUNDS, { today, released }, { warmUps: WARM_UPS })),
  );
  console.table({ 'This checkout': summaryOf(today), [FIRST_RELEASE]: summaryOf(released) });
  judge(`the rate over ${FIRST_RELEASE}'s, on ${name}`, ratioOf(today, released, 'rate'), { atLeast: 0.85 });
}
await rm(scratch, { recursive: true });
