// `/open instant` beside the most that these cores could do: a bot that only sends the message, and Postgres only
// running the statement. Sharing the cores, the two would together take the sum of their times for each opening.
import { FULL_GROUP } from '../dist/engine/ledger/group-commit.js';
import { command, isOpening, withNoopBot, withRavenbox } from './support/bots.js';
import { inFlight, interleaved } from './support/load.js';
import { medianOf, rangeOf, ratioOf, rounded } from './support/measure.js';
import { pgbenchOn } from './support/pgbench.js';
import { BOX, generousCatalog, inTurn, seasonedGuild } from './support/players.js';
import { requireBalanced, withGame } from './support/postgres.js';

const [PLAYERS, WIDTH, ROUNDS, ROUND_SECONDS, WARM_UPS] = [1_000, 32, 7, 2, 4];
const GESTURE = command('open', { box: BOX, instant: true });

const { ravenbox, noop, pgbench } = await withGame(await generousCatalog(), async ({ url, game }) => {
  const guild = await seasonedGuild(game, PLAYERS);
  const next = inTurn(guild.people);
  const roundOf = (bot) => () =>
    inFlight(WIDTH, { seconds: ROUND_SECONDS }, () => bot.ask(guild, next(), GESTURE, isOpening));
  const pgbench = await pgbenchOn(url, game, await seasonedGuild(game, PLAYERS), {
    clients: WIDTH / FULL_GROUP,
    group: FULL_GROUP,
  });
  const rounds = await withRavenbox(url, [guild], async (bot) =>
    withNoopBot(await bot.ask(guild, next(), GESTURE, isOpening), [guild], (echo) => {
      echo.discord.commands = bot.discord.commands;
      return interleaved(ROUNDS, { ravenbox: roundOf(bot), noop: roundOf(echo), pgbench }, { warmUps: WARM_UPS });
    }),
  );
  await requireBalanced(game, guild.id);
  return rounds;
});

const together = noop.map(({ rate }, round) => ({ rate: 1 / (1 / rate + 1 / pgbench[round].rate) }));
const summaryOf = (rounds) => ({
  'openings a second': rounded(medianOf(rounds, 'rate')),
  'slowest to fastest round': rangeOf(rounds, 'rate'),
  'Ravenbox over it': rounded(ratioOf(ravenbox, rounds, 'rate')),
});
console.table({
  Ravenbox: summaryOf(ravenbox),
  "A no-op bot, with an opening's message": summaryOf(noop),
  'pgbench, given full groups': summaryOf(pgbench),
  'Those two together': summaryOf(together),
});
