// The latency of five screens on a large server and on one a tenth of its size, each with its own bot and database.
// Then that of leaderboards just after a restart.
import { command, isOpening, titled, withRavenbox } from './support/bots.js';
import { catalogOf, seedLedger } from './support/large-server.js';
import { inFlight, interleaved } from './support/load.js';
import { judge, medianOf, ratioOf, rounded } from './support/measure.js';
import { BOX, guildOf, inTurn } from './support/players.js';
import { requireBalanced, withGame } from './support/postgres.js';

const LARGE = { players: 100_000, items: 10_000 };
const SMALL = { players: LARGE.players / 10, items: LARGE.items / 10 };
const [ROUNDS, REQUESTS_A_ROUND] = [9, 150];
const RESTARTS = 5;
/** A prime, so that requests reach players and items from all over their tables. */
const STRIDE = 7_919;

async function withServer({ players, items }, use) {
  return withGame(catalogOf(items), async ({ url, game }) => {
    const guild = guildOf(players);
    await game.publishFirstCatalog(guild.id);
    await seedLedger(game, guild);
    const rows = await requireBalanced(game);
    console.log(
      `Seeded and audited ${rounded(players)} players, ${rounded(rows)} ledger rows and ${rounded(items)} items`,
    );
    const [nextPerson, nextItem] = [inTurn(guild.people, STRIDE), inTurn(game.firstCatalog.items, STRIDE)];
    const withBot = (useBot) =>
      withRavenbox(url, [guild], (bot) =>
        useBot({ ask: (gesture, isExpected) => bot.ask(guild, nextPerson(), gesture, isExpected), nextItem }),
      );
    const reseed = () =>
      game.catalogs.publish({
        guildId: guild.id,
        basedOn: 1,
        document: game.firstCatalog,
        appliedBy: null,
        appliedAt: new Date(),
      });
    const ageCounts = () => game.db.execute(`update board_scores set counted_at = now() - interval '1 day'`);
    return use({ withBot, reseed, ageCounts });
  });
}

const board = (name) => (server) => server.ask(command('leaderboard', { board: name }), titled('Leaderboard'));

const SCREENS = {
  Open: ({ ask }) => ask(command('open', { box: BOX, instant: true }), isOpening),
  'Shop page': ({ ask }) => ask(command('shop', { tab: 'items' }), titled('Items')),
  'Inventory page': ({ ask }) => ask(command('inventory'), titled('inventory')),
  // The end of a different name each time, so that the bot has seldom seen the text before.
  Autocomplete: ({ ask, nextItem }) =>
    ask(command('buy', { item: nextItem().name.slice(3) }, 'item'), (suggestions) => suggestions.length > 0),
  Leaderboard: board('cash'),
};
const BOARDS = { currency: board('cash'), collection: board('Collection') };

function rowOf({ small, large }) {
  return {
    'small, ms': rounded(medianOf(small, 'medianMs')),
    'large, ms': rounded(medianOf(large, 'medianMs')),
    ratio: rounded(ratioOf(large, small, 'medianMs')),
  };
}

const time = (request, bot, count = 1) => inFlight(1, { count }, () => request(bot));
const onEach = ({ small, large }, measure) => ({ small: () => measure(small), large: () => measure(large) });
const once = (sides, measure) => interleaved(1, onEach(sides, measure), { warmUps: 0 });

const [screens, uncached, apart] = [{}, {}, {}];

async function measureRunning(servers, bots) {
  const warmUp = () => once(bots, (bot) => time(SCREENS['Inventory page'], bot, REQUESTS_A_ROUND));
  await warmUp();
  for (const [name, request] of Object.entries(BOARDS)) {
    apart[`First ever count, ${name}`] = await once(bots, (bot) => time(request, bot));
  }
  for (const [name, request] of Object.entries(SCREENS)) {
    screens[name] = await interleaved(
      ROUNDS,
      onEach(bots, (bot) => time(request, bot, REQUESTS_A_ROUND)),
    );
  }
  await Promise.all([servers.small.reseed(), servers.large.reseed()]);
  await warmUp();
  apart['First count after a reseed, collection'] = await once(bots, (bot) => time(BOARDS.collection, bot));
}

/**
 * A new process, and a count that is a day old. Whatever is asked first loads the catalog, which is ten times the size
 * on the large server, so that answer is timed apart.
 */
async function afterRestart(server, request) {
  await server.ageCounts();
  return server.withBot(async (bot) => {
    const loading = await time(SCREENS['Inventory page'], bot);
    return { ...(await time(request, bot)), loading };
  });
}

async function measureRestarted(servers) {
  for (const [name, request] of Object.entries(BOARDS)) {
    const sides = onEach(servers, (server) => afterRestart(server, request));
    uncached[`Uncached leaderboard, ${name}`] = await interleaved(RESTARTS, sides, { warmUps: 0 });
  }
  const loadingOn = (side) => Object.values(uncached).flatMap((each) => each[side].map(({ loading }) => loading));
  apart['Any first answer after a restart'] = { small: loadingOn('small'), large: loadingOn('large') };
}

await withServer(SMALL, (small) =>
  withServer(LARGE, async (large) => {
    await small.withBot((smallBot) =>
      large.withBot((largeBot) => measureRunning({ small, large }, { small: smallBot, large: largeBot })),
    );
    await measureRestarted({ small, large });
  }),
);

const rows = Object.entries({ ...screens, ...uncached, ...apart });
console.table(Object.fromEntries(rows.map(([name, each]) => [name, rowOf(each)])));
for (const [judged, atMost] of [
  [screens, 1.5],
  [uncached, 2],
]) {
  for (const [name, { small, large }] of Object.entries(judged)) {
    judge(`${name.toLowerCase()}, large over small,`, ratioOf(large, small, 'medianMs'), { atMost });
  }
}
