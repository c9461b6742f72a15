import { sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { decodeCustomId } from '../../src/discord/screens/custom-id.ts';
import { useBot } from '../support/bot.ts';
import { onPostgres } from '../support/database.ts';
import { wait } from '../support/spawns.ts';
import { Crowd } from './crowd.ts';
import { replayMarket } from './market-model.ts';
import { shopEdition } from './shop.ts';
import { Tally } from './tally.ts';

const isFull = import.meta.env.MODE === 'simulation';
const [PLAYERS, ACTIONS] = isFull ? [50, 20_000] : [12, 500];
const SEED = process.env.SEED ?? 'raven';
/** The fewest successes of each kind that make a run count, as a share of all actions. */
const FLOORS = {
  buy: 0.02,
  open: 0.02,
  sell: 0.016,
  use: 0.01,
  craft: 0.004,
  set: 0.001,
  deal: 0.004,
  trade: 0.016,
  reseed: 0.002,
  daily: 0.002,
  quest: 0.002,
  gift: 0.01,
  spawn: 0.004,
  balances: 0.002,
  fills: 0.01,
  cancelled: 0.002,
  expired: 0.002,
};
const CONNECTIONS_IN_A_POOL = 10;

const bot = useBot({ instances: 2 });

async function query(text) {
  const [{ rows }] = await bot.game.db
    .select({ rows: sql`coalesce(json_agg(found), '[]')` })
    .from(sql`(${text}) found`);
  return rows;
}

/** A connection reports its counts lazily, so each is first made to. */
async function deadlocksSoFar() {
  const flush = ({ game }) =>
    Array.from({ length: CONNECTIONS_IN_A_POOL }, () =>
      game.db.execute(sql`select pg_stat_force_next_flush(), pg_sleep(0.1)`),
    );
  if (onPostgres) await Promise.all(bot.instances.flatMap(flush));
  return (await query(sql`select deadlocks from pg_stat_database where datname = current_database()`))[0].deadlocks;
}

/** Reads each message as it is sent, since a rival's press can overwrite it a moment later. */
function tallyReplies(tally) {
  const answers = new Set();
  bot.discord.on('call', ({ path, body }) => {
    const exchange = bot.discord.findExchange(/[\da-f-]{36}/.exec(path)?.[0]);
    if (!exchange) return;
    answers.add(exchange.id);
    const { embeds } = body?.data ?? body ?? {};
    const offerId = exchange.gesture.customId && decodeCustomId(exchange.gesture.customId).values[0];
    if (embeds?.length) tally.read({ userId: exchange.person.id, answerId: exchange.id, offerId }, embeds);
  });
  return answers;
}

test(`${PLAYERS} players and ${ACTIONS} random actions lose nothing`, { timeout: 120_000 + 60 * ACTIONS }, async () => {
  if (isFull) expect(onPostgres, 'Set TEST_DATABASE_URL: only on Postgres are the races real').toBe(true);
  bot.liftDeadline();
  const server = await bot.server(shopEdition(0));
  const players = Array.from({ length: PLAYERS }, (_, index) => server.join(`P${index}`, { managesServer: true }));
  const [tally, crowd] = [
    new Tally(new Map(players.map(({ id, person }) => [person.name, id]))),
    new Crowd(bot, players),
  ];
  const answers = tallyReplies(tally);
  bot.discord.on('call', ({ method, path, body }) => {
    const id = method === 'PATCH' && /channels\/\d+\/messages\/(\d+)/.exec(path)?.[1];
    if (id) tally.readPost({ id, ...body });
  });
  const deadlocksBefore = await deadlocksSoFar();
  await Promise.all(players.map((player) => player.run('history')));

  const startedAt = performance.now();
  await crowd.play(SEED, ACTIONS);
  await bot.settled();
  await wait(bot, 700);
  const seconds = Math.round((performance.now() - startedAt) / 1000);
  const { repeatedClicks } = crowd;
  const { model, stored, expected } = await replayMarket(query, server.id);
  expect.soft(stored, 'the market against its model').toEqual(expected);
  for (const move of model.moves) tally.add(...move);
  Object.assign(tally.successes, { fills: model.fills.length, ...model.endings });
  if (isFull) console.table({ seconds, interactions: answers.size, repeatedClicks, ...tally.successes });

  expect.soft((await deadlocksSoFar()) - deadlocksBefore, 'deadlocks').toBe(0);
  for (const [kind, share] of Object.entries({ ...FLOORS, 'shown again': 0.01 })) {
    expect.soft(tally.successes[kind] ?? 0, kind).toBeGreaterThanOrEqual(share * ACTIONS);
  }

  const here = sql`guild_id = ${server.id}`;
  expect.soft(await query(sql`select * from entries where ${here} and balance < 0`), 'negative').toEqual([]);
  expect.soft(await query(sql`select * from entries where ${here} and asset = 'owl' and balance > 1`)).toEqual([]);

  const trades = sql`(select *, number as operation, outcome ->> 'offer' as offer from operations where kind = 'trade') trades`;
  const halves = await query(sql`select count(*) from ${trades} where ${here} group by offer`);
  expect.soft(halves, 'two halves to each trade').toEqual(Array(tally.successes.trade).fill({ count: 2 }));
  const unbalanced = sql`select offer, asset from ${trades} join entries using (guild_id, user_id, operation)
    where ${here} group by offer, asset having sum(gained - spent) <> 0`;
  expect.soft(await query(unbalanced), 'trades that do not net to zero').toEqual([]);

  const claims = sql`select count(distinct user_id) as players, count(*) as paid from operations
    where ${here} and kind in ('gift', 'redeem') and outcome ->> 'gift' = gifts.id`;
  const overpaid = sql`select * from gifts, lateral (${claims}) claims
    where ${here} and (paid <> players or paid <> claimed or paid > uses)`;
  expect.soft(await query(overpaid), 'gifts that paid twice, or past their uses').toEqual([]);

  const pay = sql`select count(*) as paid from operations where ${here} and kind = 'chat' group by user_id, (at at time zone 'UTC')::date`;
  const [{ most }] = await query(sql`select max(paid) as most from (${pay}) pay`);
  expect.soft([1, 2], 'payments for chat to one player in a day').toContain(most);
  const held = await query(sql`select user_id, asset, quantity from holdings where ${here} and quantity <> 0`);
  const explained = await query(sql`select user_id, asset, sum(gained - spent) as quantity from entries
    where ${here} group by user_id, asset having sum(gained - spent) <> 0`);
  for (const { id, person } of players) {
    const own = (rows) =>
      Object.fromEntries(rows.flatMap((row) => (row.user_id === id ? [[row.asset, row.quantity]] : [])));
    expect.soft(own(held), `${person.name} against the ledger`).toEqual(own(explained));
    // Chat pays them without a word.
    const { chips: _, ...announced } = own(held);
    expect.soft(announced, `${person.name} against the replies`).toEqual(tally.holdingsOf(id));
  }
});
