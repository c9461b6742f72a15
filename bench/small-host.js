// The peak memory of `ravenbox start` on the embedded database, from its first start through play with pictures.
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { withRavenboxIn } from './support/bots.js';
import { inFlight } from './support/load.js';
import { judge, rounded } from './support/measure.js';
import { generousCatalog, guildOf, inTurn } from './support/players.js';
import { visit } from './support/visit.js';

const [PLAYERS, SECONDS, VISITS_FOR_EACH_ANIMATION] = [1_000, 35, 10];
/** Low enough that the bot never judges itself too busy for pictures. */
const WIDTH = 8;

const scratch = await mkdtemp(join(tmpdir(), 'ravenbox-bench-'));
const CATALOG = join(scratch, 'catalog.json');
await writeFile(CATALOG, JSON.stringify(await generousCatalog()));
const guild = guildOf(PLAYERS);
const next = inTurn(guild.people);

await withRavenboxIn(undefined, { CATALOG }, [guild], async (bot) => {
  let [interactions, pictures] = [0, 0];
  bot.discord.on('call', ({ files }) => {
    pictures += files.length;
  });
  console.log(`Peak of the first start: ${rounded(await bot.peakMegabytes())} MB`);
  await inFlight(WIDTH, { seconds: SECONDS }, async (index) => {
    await visit(bot, guild, next(), index % VISITS_FOR_EACH_ANIMATION === 0);
    interactions += 10;
  });
  if (pictures === 0) throw new Error('No picture was drawn');
  console.log(`Played ${rounded(interactions)} interactions, with ${rounded(pictures)} pictures`);
  judge('the peak, in MB,', await bot.peakMegabytes(), { atMost: 400 });
}).finally(() => rm(scratch, { recursive: true }));
