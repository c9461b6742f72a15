// The resident memory of `ravenbox start` through a long mix of commands, presses, suggestions and pictures.
import { command, isOpening, titled, withRavenbox } from './support/bots.js';
import { inFlight } from './support/load.js';
import { judge, median, rounded } from './support/measure.js';
import { BOX, generousCatalog, inTurn, seasonedGuild } from './support/players.js';
import { requireBalanced, withGame } from './support/postgres.js';

const [INTERACTIONS, PLAYERS, SAMPLES, STAGES] = [100_000, 1_000, 200, 10];
/** Low enough that the bot never judges itself too busy for pictures. */
const WIDTH = 8;
const VISITS_FOR_EACH_ANIMATION = 30;

/** One player's visit: ten interactions. */
async function visit(bot, guild, person, isAnimated) {
  const ask = (gesture, isExpected) => bot.ask(guild, person, gesture, isExpected);
  await ask(command('shop'), titled('🏪'));
  await ask(command('buy', { item: 'gee' }, 'item'), (suggestions) => suggestions.length > 0);
  await ask(command('buy', { item: 'geegee' }), titled('Your cart'));
  await ask(command('checkout'), titled('Receipt'));
  const message = await ask(command('open', { box: BOX, instant: true }), isOpening);
  const again = message.components.flatMap((row) => row.components).find(({ label }) => label === 'Open again');
  await ask({ type: 'press', message, customId: again.custom_id }, isOpening);
  await ask(command('inventory'), titled('inventory'));
  await ask(command('history'), titled('history'));
  await ask(command('leaderboard'), titled('Leaderboard'));
  await ask(command('open', { box: BOX, count: isAnimated ? 3 : 1, instant: !isAnimated }), isOpening);
}

const megabytes = [];
let pictures = 0;
await withGame(await generousCatalog(), async ({ url, game }) => {
  const guild = await seasonedGuild(game, PLAYERS);
  const next = inTurn(guild.people);
  await withRavenbox(url, [guild], async (bot) => {
    bot.discord.on('call', ({ files }) => {
      pictures += files.length;
    });
    console.log(`Idle: ${rounded(await bot.residentMegabytes())} MB`);
    const visits = INTERACTIONS / 10;
    await inFlight(WIDTH, { count: visits }, async (index) => {
      await visit(bot, guild, next(), index % VISITS_FOR_EACH_ANIMATION === 0);
      if ((index + 1) % (visits / SAMPLES) === 0) megabytes.push(await bot.residentMegabytes());
    });
  });
  await requireBalanced(game);
});
if (pictures === 0) throw new Error('No picture was drawn');

const stages = Array.from({ length: STAGES }, (_, index) =>
  megabytes.slice((index * SAMPLES) / STAGES, ((index + 1) * SAMPLES) / STAGES),
);
console.log(`Resident megabytes, with ${rounded(pictures)} pictures drawn:`);
console.table(
  stages.map((samples, index) => ({
    'up to interaction': rounded(((index + 1) * INTERACTIONS) / STAGES),
    median: rounded(median(samples)),
    highest: rounded(Math.max(...samples)),
  })),
);
judge('the highest sample, in MB,', Math.max(...megabytes), { atMost: 250 });
judge('the last tenth over the fifth', median(stages.at(-1)) / median(stages[STAGES / 2 - 1]), { atMost: 1.05 });
