// `/open instant` from gateway event to accepted reply, beside a discord.js bot that does nothing.
import { command, isOpening, withNoopBot, withRavenbox } from './support/bots.js';
import { inFlight, interleaved } from './support/load.js';
import { judge, medianOf, rangeOf, ratioOf, rounded } from './support/measure.js';
import { BOX, generousCatalog, inTurn, seasonedGuild } from './support/players.js';
import { requireBalanced, withGame } from './support/postgres.js';

const [PLAYERS, WIDTH, ROUNDS, ROUND_SECONDS] = [1_000, 32, 9, 3];
/** V8 goes on compiling through the first 10 s of load. */
const WARM_UPS = 4;
const GESTURE = command('open', { box: BOX, instant: true });
const BARE_EMBED = { embeds: [{ title: 'No-op', description: 'Nothing was opened.' }] };

function roundOf(bot, guild, isExpected) {
  const next = inTurn(guild.people);
  return () => inFlight(WIDTH, { seconds: ROUND_SECONDS }, () => bot.ask(guild, next(), GESTURE, isExpected));
}

const results = await withGame(await generousCatalog(), async ({ url, game }) => {
  const guild = await seasonedGuild(game, PLAYERS);
  const rounds = await withRavenbox(url, [guild], async (ravenbox) => {
    const opening = await ravenbox.ask(guild, guild.people[0], GESTURE, isOpening);
    return withNoopBot(BARE_EMBED, [guild], (noop) =>
      withNoopBot(opening, [guild], (echo) => {
        for (const { discord } of [noop, echo]) discord.commands = ravenbox.discord.commands;
        const contenders = {
          'No-op bot': roundOf(noop, guild, ({ embeds }) => embeds.length === 1),
          Ravenbox: roundOf(ravenbox, guild, isOpening),
          "No-op bot, with an opening's message": roundOf(echo, guild, isOpening),
        };
        return interleaved(ROUNDS, contenders, { warmUps: WARM_UPS });
      }),
    );
  });
  await requireBalanced(game);
  return rounds;
});

const summaryOf = (rounds) => ({
  'replies a second': rounded(medianOf(rounds, 'rate')),
  'slowest to fastest round': rangeOf(rounds, 'rate'),
  'median ms': rounded(medianOf(rounds, 'medianMs')),
  'p99 ms': rounded(medianOf(rounds, 'p99Ms')),
  'Ravenbox over it': rounded(ratioOf(results.Ravenbox, rounds, 'rate')),
});
console.table(Object.fromEntries(Object.entries(results).map(([name, rounds]) => [name, summaryOf(rounds)])));
judge("the rate over the no-op bot's", ratioOf(results.Ravenbox, results['No-op bot'], 'rate'), { atLeast: 0.5 });
judge("p99 over the no-op bot's", ratioOf(results.Ravenbox, results['No-op bot'], 'p99Ms'), { atMost: 3 });
