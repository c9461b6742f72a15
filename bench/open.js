// `/open instant` from gateway event to accepted reply, beside the first release, on both databases.
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { command, isOpening, withRavenboxIn } from './support/bots.js';
import { inFlight, interleaved } from './support/load.js';
import { judge, medianOf, rangeOf, ratioOf, rounded } from './support/measure.js';
import { BOX, BOXES_OPENED_BEFORE, generousCatalog, guildOf, inTurn } from './support/players.js';
import { withEmptyDatabase } from './support/postgres.js';
import { builtRelease, FIRST_RELEASE } from './support/release.js';

const [PLAYERS, WIDTH, ROUNDS, ROUND_SECONDS] = [1_000, 32, 7, 2];
/** V8 goes on compiling through the first 10 s of load. */
const WARM_UPS = 5;
const opening = (count) => command('open', { box: BOX, count, instant: true });

const scratch = await mkdtemp(join(tmpdir(), 'ravenbox-bench-'));
const CATALOG = join(scratch, 'catalog.json');
await writeFile(CATALOG, JSON.stringify(await generousCatalog()));

const DATABASES = {
  Postgres: (use) => withEmptyDatabase((DATABASE_URL) => use({ DATABASE_URL })),
  // A bot starts in an empty folder, which is deleted afterwards.
  'the embedded database': (use) => use({}),
};

/** Lends `use` a round of load on a bot with a database of its own, whose players have all played before. */
function withContender(folder, withDatabase, use) {
  const guild = guildOf(PLAYERS);
  const next = inTurn(guild.people);
  return withDatabase((settings) =>
    withRavenboxIn(folder, { ...settings, CATALOG }, [guild], async (bot) => {
      await inFlight(8, { count: PLAYERS }, () => bot.ask(guild, next(), opening(BOXES_OPENED_BEFORE), isOpening));
      return use(() =>
        inFlight(WIDTH, { seconds: ROUND_SECONDS }, () => bot.ask(guild, next(), opening(1), isOpening)),
      );
    }),
  );
}

const summaryOf = (rounds) => ({
  'replies a second': rounded(medianOf(rounds, 'rate')),
  'slowest to fastest round': rangeOf(rounds, 'rate'),
  'median ms': rounded(medianOf(rounds, 'medianMs')),
  'p99 ms': rounded(medianOf(rounds, 'p99Ms')),
});

for (const [name, withDatabase] of Object.entries(DATABASES)) {
  const { today, released } = await withContender(builtRelease(), withDatabase, (released) =>
    withContender(undefined, withDatabase, (today) => interleaved(ROUNDS, { today, released }, { warmUps: WARM_UPS })),
  );
  console.table({ 'This checkout': summaryOf(today), [FIRST_RELEASE]: summaryOf(released) });
  judge(`the rate over ${FIRST_RELEASE}'s, on ${name}`, ratioOf(today, released, 'rate'), { atLeast: 0.85 });
}
await rm(scratch, { recursive: true });
