// Whether the memory of `ravenbox start` on Postgres stays level through a long mix of commands, presses, suggestions
// and pictures. How high it settles is only reported, as V8 sizes its young generation by the machine.
import { withRavenbox } from './support/bots.js';
import { inFlight } from './support/load.js';
import { judge, median, rounded } from './support/measure.js';
import { generousCatalog, inTurn, seasonedGuild } from './support/players.js';
import { requireBalanced, withGame } from './support/postgres.js';
import { visit } from './support/visit.js';

const [INTERACTIONS, PLAYERS, SAMPLES, STAGES] = [100_000, 1_000, 200, 10];
/** Low enough that the bot never judges itself too busy for pictures. */
const WIDTH = 8;
const VISITS_FOR_EACH_ANIMATION = 30;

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
judge('the last tenth over the fifth', median(stages.at(-1)) / median(stages[STAGES / 2 - 1]), { atMost: 1.05 });
