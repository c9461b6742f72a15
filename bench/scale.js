// The latency of five screens on a large server and on one a tenth of its size, each with its own bot and database.
import { command, isOpening, titled, withRavenbox } from './support/bots.js';
import { catalogOf, seedLedger } from './support/large-server.js';
import { inFlight, interleaved } from './support/load.js';
import { judge, medianOf, ratioOf, rounded } from './support/measure.js';
import { BOX, guildOf, inTurn } from './support/players.js';
import { requireBalanced, withGame } from './support/postgres.js';

const LARGE = { players: 100_000, items: 10_000 };
const SMALL = { players: LARGE.players / 10, items: LARGE.items / 10 };
const [ROUNDS, REQUESTS_A_ROUND] = [9, 150];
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
    return withRavenbox(url, [guild], (bot) => {
      const nextPerson = inTurn(guild.people, STRIDE);
      const ask = (gesture, isExpected) => bot.ask(guild, nextPerson(), gesture, isExpected);
      return use({ ask, nextItem: inTurn(game.firstCatalog.items, STRIDE) });
    });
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
const FIRST_COUNTS = { 'First count of a currency': board('cash'), 'First count of collections': board('Collection') };

function rowOf({ small, large }) {
  return {
    'small, ms': rounded(medianOf(small, 'medianMs')),
    'large, ms': rounded(medianOf(large, 'medianMs')),
    ratio: rounded(ratioOf(large, small, 'medianMs')),
  };
}

const [results, firstCounts] = [{}, {}];
await withServer(SMALL, (small) =>
  withServer(LARGE, async (large) => {
    const time = (request, server, count) => inFlight(1, { count }, () => request(server));
    for (const server of [small, large]) await time(SCREENS['Inventory page'], server, REQUESTS_A_ROUND);
    for (const [name, request] of Object.entries(FIRST_COUNTS)) {
      firstCounts[name] = { small: [await time(request, small, 1)], large: [await time(request, large, 1)] };
    }
    for (const [name, request] of Object.entries(SCREENS)) {
      results[name] = await interleaved(ROUNDS, {
        small: () => time(request, small, REQUESTS_A_ROUND),
        large: () => time(request, large, REQUESTS_A_ROUND),
      });
    }
  }),
);

console.table(
  Object.fromEntries(Object.entries({ ...results, ...firstCounts }).map(([name, each]) => [name, rowOf(each)])),
);
for (const [name, { small, large }] of Object.entries(results)) {
  judge(`${name.toLowerCase()}, large over small,`, ratioOf(large, small, 'medianMs'), { atMost: 1.5 });
}
