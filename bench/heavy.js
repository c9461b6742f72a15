// What one server's heaviest requests cost a player in another, on both databases. Each file in heavy/ is a case:
// `prepare(game)` fills a database and returns the server, and `run(bot, guild)` asks the bot for the heavy thing.
// CASES and DATABASES, both lists separated by commas, choose among them.
import { readdirSync } from 'node:fs';
import { withRavenboxIn } from './support/bots.js';
import { longestWaitMs } from './support/bystander.js';
import { judge, rounded } from './support/measure.js';
import { generousCatalog, guildOf } from './support/players.js';
import { withPrepared } from './support/postgres.js';

const allCases = readdirSync(new URL('heavy', import.meta.url)).map((file) => file.replace('.js', ''));
const cases = process.env.CASES?.split(',') ?? allCases;
const databases = process.env.DATABASES?.split(',') ?? ['postgres', 'embedded'];

const rows = [];
for (const name of cases) {
  const { prepare, run } = await import(`./heavy/${name}.js`);
  for (const database of databases) {
    const bystanders = guildOf(20);
    await withPrepared(database, await generousCatalog(), prepare, (settings, guild) =>
      withRavenboxIn(undefined, settings, [guild, bystanders], async (bot) => {
        // Lateness is what is measured, so it must not end the run.
        bot.discord.deadlineMs = 120_000;
        let seconds;
        const waitMs = await longestWaitMs(bot, bystanders, async () => {
          const began = performance.now();
          await run(bot, guild);
          seconds = (performance.now() - began) / 1_000;
        });
        rows.push({ name, database, seconds, waitMs, peakMegabytes: await bot.peakMegabytes() });
      }),
    );
  }
}

console.table(
  rows.map(({ name, database, seconds, waitMs, peakMegabytes }) => ({
    case: name,
    database,
    'takes s': rounded(seconds),
    'longest wait elsewhere ms': rounded(waitMs),
    'peak MB': rounded(peakMegabytes),
  })),
);
judge('the longest wait in another server, in ms', Math.max(...rows.map(({ waitMs }) => waitMs)), { atMost: 1_500 });
const peaks = rows.filter(({ database }) => database === 'postgres').map(({ peakMegabytes }) => peakMegabytes);
if (peaks.length > 0) judge('peak memory on Postgres, in MB', Math.max(...peaks), { atMost: 700 });
