// What one server's heaviest requests cost a player in another, on both databases. Each file in heavy/ is a case:
// `prepare(game)` fills a database and returns the server, and `run(bot, guild)` asks the bot for the heavy thing.
// CASES and DATABASES, both lists separated by commas, choose among them.
import { readdirSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { command, withRavenboxIn } from './support/bots.js';
import { judge, rounded } from './support/measure.js';
import { generousCatalog, guildOf, inTurn } from './support/players.js';
import { withPrepared } from './support/postgres.js';

const LOOK_EVERY_MS = 50;
const allCases = readdirSync(new URL('heavy', import.meta.url)).map((file) => file.replace('.js', ''));
const cases = process.env.CASES?.split(',') ?? allCases;
const databases = process.env.DATABASES?.split(',') ?? ['postgres', 'embedded'];

/** The longest that a player of `guild` waits for a whole answer while `work` runs. */
async function longestWaitMs(bot, guild, work) {
  const next = inTurn(guild.people);
  const look = async () => {
    const began = performance.now();
    await bot.ask(guild, next(), command('balance'), ({ embeds }) => embeds[0].author !== undefined);
    return performance.now() - began;
  };
  for (const _ of guild.people) await look();
  let [isWorking, longest] = [true, 0];
  const watch = async () => {
    while (isWorking) longest = Math.max(longest, await look(), (await sleep(LOOK_EVERY_MS)) ?? 0);
  };
  await Promise.all([watch(), work().finally(() => (isWorking = false))]);
  return longest;
}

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
