// The market on Postgres: a large book beside a small one, and orders that fill beside `/open instant`.
import { checkLedger } from '../dist/features/admin/api.js';
import { placeOrder, quoteOrder } from '../dist/features/market/api.js';
import { snowflake } from '../dist/playground/standin/snowflake.js';
import { command, isOpening, titled, withRavenbox } from './support/bots.js';
import { inFlight, interleaved } from './support/load.js';
import { judge, medianOf, ratioOf, rounded } from './support/measure.js';
import { summaryOf } from './support/opening-load.js';
import { BOX, BOXES_OPENED_BEFORE, generousCatalog, guildOf, inTurn, openBoxes } from './support/players.js';
import { withGame } from './support/postgres.js';

const [ROUNDS, PLAYERS, WIDTH, ORDERS_EACH, THINGS] = [5, 1_000, 32, 25, 100];

const shop = await generousCatalog();
const items = shop.items.slice(0, THINGS).map(({ id }) => id);
const [hot] = items;
const catalog = { ...shop, slots: undefined, start: { ...shop.start, [hot]: '1000000' } };

async function place(game, guild, { id }, side, item, price, quantity) {
  const trader = { guildId: guild.id, userId: id, requestId: snowflake(), roleIds: [], joinedAt: null };
  const { player, terms } = await quoteOrder(game, trader, { side, item: { ref: item }, price, quantity });
  return placeOrder(game, trader, { version: player.version, terms, side, thing: item, price, quantity });
}

async function order(bot, guild, person, side, options, result) {
  const quote = await bot.ask(guild, person, command(`market ${side}`, options), titled(' each'));
  await bot.press(guild, person, quote, 'Confirm', titled(result));
}

/** Others' orders are written directly: sales from $6.00 up and purchases from $4.00 down, 25 to an owner. */
function withOpenOrders(count, use) {
  return withGame(catalog, async ({ url, game }) => {
    const guild = guildOf(PLAYERS);
    await inFlight(8, { count: PLAYERS }, (index) =>
      game.player({ guildId: guild.id, userId: guild.people[index].id }),
    );
    const listed = `string_to_array('${items.join()}', ',')`;
    await game.db.execute(`
      insert into market_books select '${guild.id}', unnest(${listed}), ${count}, 0;
      insert into market_orders (guild_id, item, user_id, number, sequence, side, currency, price, quantity, remaining, expires_at)
      select '${guild.id}', (${listed})[1 + n % ${THINGS}], (n / ${ORDERS_EACH})::text, n, n,
        case when sells then 'sell' else 'buy' end, 'cash', case when sells then 600 + n % 97 else 400 - n % 97 end,
        1, 1, now() + interval '7 days'
      from generate_series(1, ${count}) as n, lateral (select n / ${THINGS} % 2 = 0 as sells) as side;
      analyze`);
    const [next, nextItem] = [inTurn(guild.people), inTurn(items, 7)];
    return withRavenbox(url, [guild], (bot) => {
      const timed = async (task) => (await inFlight(1, { count: 100 }, task)).medianMs;
      const browse = (options, words) => bot.ask(guild, next(), command('market browse', options), titled(words));
      return use(async () => ({
        placing: await timed(() =>
          order(bot, guild, next(), 'buy', { item: `id:${nextItem()}`, price: '4.50' }, 'Order placed'),
        ),
        browsing: await timed(() => browse({}, 'Market')),
        'browsing one item': await timed(() => browse({ item: `id:${nextItem()}` }, '')),
      }));
    });
  });
}

const { small, large } = await withOpenOrders(10_000, (small) =>
  withOpenOrders(100_000, (large) => interleaved(ROUNDS, { small, large }, { warmUps: 2 })),
);
const latencies = (rounds) =>
  Object.fromEntries(Object.keys(rounds[0]).map((what) => [`${what}, ms`, rounded(medianOf(rounds, what))]));
console.table({ '10,000 open orders': latencies(small), '100,000 open orders': latencies(large) });
for (const what of Object.keys(small[0])) {
  judge(`${what} with 100,000 open orders over 10,000`, ratioOf(large, small, what), { atMost: 1.5 });
}

await withGame(catalog, async ({ url, game }) => {
  const guild = guildOf(PLAYERS + 10);
  const [sellers, buyers] = [guild.people.slice(PLAYERS), guild.people.slice(0, PLAYERS)];
  await inFlight(8, { count: PLAYERS }, (index) => openBoxes(game, guild, buyers[index], BOXES_OPENED_BEFORE));
  for (let round = 0; round < ORDERS_EACH; round++) {
    for (const seller of sellers) await place(game, guild, seller, 'sell', hot, 500, 200);
  }
  const next = inTurn(buyers);
  const { orders, openings } = await withRavenbox(url, [guild], (bot) => {
    const under = (task) => () => inFlight(WIDTH, { seconds: 2 }, task);
    const contenders = {
      orders: under(() => order(bot, guild, next(), 'buy', { item: `id:${hot}`, price: '5' }, 'Order filled')),
      openings: under(() => bot.ask(guild, next(), command('open', { box: BOX, instant: true }), isOpening)),
    };
    return interleaved(ROUNDS, contenders, { warmUps: 3 });
  });
  console.table({ 'Orders that fill, with their quotes': summaryOf(orders), '/open instant': summaryOf(openings) });
  judge("the rate of orders that fill over /open instant's", ratioOf(orders, openings, 'rate'), { atLeast: 0.15 });
  const [{ deadlocks }] = await game.db.execute(
    'select deadlocks from pg_stat_database where datname = current_database()',
  );
  judge('the number of deadlocks', Number(deadlocks), { atMost: 0 });
  judge('the number of faults in the audit', (await checkLedger(game, guild.id)).discrepancies.length, { atMost: 0 });
});
