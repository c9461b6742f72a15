// Animated openings that all arrive at once. The first burst meets a bot that has only just started.
import { command, isRevealed, withRavenbox } from './support/bots.js';
import { judge, median, rounded } from './support/measure.js';
import { BOX, generousCatalog, seasonedGuild } from './support/players.js';
import { requireBalanced, withGame } from './support/postgres.js';

const [OPENINGS, BURSTS, DEADLINE_MS] = [300, 3, 3_000];

async function burst(bot, guild) {
  const began = performance.now();
  const openings = await Promise.all(
    guild.people.map(async (person) => {
      const exchange = bot.discord.perform(guild, person, command('open', { box: BOX }));
      if (!(await exchange.acknowledged)) return { acknowledgedMs: Number.POSITIVE_INFINITY };
      const acknowledgedMs = performance.now() - began;
      await bot.messageOf(exchange, isRevealed);
      return { acknowledgedMs };
    }),
  );
  const times = openings.map(({ acknowledgedMs }) => acknowledgedMs);
  return {
    'median acknowledgement': median(times),
    'last acknowledgement': Math.max(...times),
    'last result shown': performance.now() - began,
  };
}

const bursts = await withGame(await generousCatalog(), async ({ url, game }) => {
  const guild = await seasonedGuild(game, OPENINGS);
  const results = [];
  await withRavenbox(url, [guild], async (bot) => {
    while (results.length < BURSTS) results.push(await burst(bot, guild));
  });
  await requireBalanced(game);
  return results;
});

console.log(`Milliseconds from the start of each burst of ${OPENINGS}:`);
console.table(bursts.map((each) => Object.fromEntries(Object.entries(each).map(([name, ms]) => [name, rounded(ms)]))));
const lastMs = Math.max(...bursts.map((each) => each['last acknowledgement']));
judge('the last acknowledgement, in ms,', lastMs, { atMost: DEADLINE_MS });
