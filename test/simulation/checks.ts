import { sql } from 'drizzle-orm';
import { expect } from 'vitest';
import { Game } from '../../src/engine/game/game.ts';
import { auditLedger } from '../../src/engine/ledger/audit.ts';
import { auditMarket } from '../../src/features/market/api.ts';
import { replayMarket } from './market-model.ts';

/** The fewest successes of each kind that make a run count, as a share of all actions. */
const FLOORS = {
  buy: 0.02,
  open: 0.02,
  sell: 0.016,
  use: 0.01,
  craft: 0.004,
  set: 0.001,
  deal: 0.004,
  trade: 0.01,
  daily: 0.002,
  quest: 0.002,
  gift: 0.006,
  spawn: 0.002,
  balances: 0.002,
  fills: 0.006,
  cancelled: 0.002,
  expired: 0.002,
  'shown again': 0.01,
};
const UPHEAVAL_FLOORS = { reseed: 0.002, import: 0.0005, edit: 0.002, erase: 0.002 };
/** The kinds of operation that the tally counts as each kind of its own. */
const STORED_AS = {
  buy: ['checkout'],
  open: ['open'],
  sell: ['sell'],
  use: ['use'],
  craft: ['craft'],
  set: ['set'],
  deal: ['deal-end'],
  trade: ['trade'],
  daily: ['daily'],
  quest: ['quest'],
  gift: ['gift', 'redeem'],
  spawn: ['spawn'],
  order: ['market-order'],
  cancel: ['market-return'],
  erase: ['erase'],
};

export async function rowsOf(db, text) {
  const [{ rows }] = await db.select({ rows: sql`coalesce(json_agg(found), '[]')` }).from(sql`(${text}) found`);
  return rows;
}

export function expectNotIdle({ successes, actions, upheavals }) {
  const rare = Object.entries(UPHEAVAL_FLOORS).map(([kind, share]) => [kind, share * upheavals]);
  for (const [kind, share] of [...Object.entries(FLOORS), ...rare]) {
    expect.soft(successes[kind] ?? 0, kind).toBeGreaterThanOrEqual(Math.floor(share * actions));
  }
}

/** Compares the database with what a round's players were told. Failures are soft, so that a run shows them all. */
export async function expectSound(db, round) {
  const { server, everyone, tally, days } = round;
  const [here, query] = [sql`guild_id = ${server.id}`, (text) => rowsOf(db, text)];
  expect.soft((await auditLedger(db, server.id)).discrepancies, 'the audit').toEqual([]);
  expect.soft(await auditMarket(new Game({ db, hooks: [] }), server.id), "the market's audit").toEqual([]);

  const { model, stored, expected } = await replayMarket(query, server.id);
  expect.soft(stored, 'the market against its model').toEqual(expected);
  for (const move of model.moves) tally.add(...move);
  round.market = { fills: model.fills.length, ...model.endings };

  const leavers = everyone.filter(({ id }) => tally.countOf('erase', id) > 0);
  const books = { here, query, tally, days, leavers, players: everyone.filter((each) => !leavers.includes(each)) };
  const checks = [checkRanges, checkTrades, checkGifts, checkAllowances, checkHoldings, checkCounts, checkLeavers];
  for (const check of checks) await check(books);
}

async function checkRanges({ query, here }) {
  expect.soft(await query(sql`select * from entries where ${here} and balance < 0`), 'negative').toEqual([]);
  expect.soft(await query(sql`select * from entries where ${here} and asset = 'owl' and balance > 1`)).toEqual([]);
}

async function checkTrades({ query, here, tally }) {
  const trades = sql`(select *, number as operation, outcome ->> 'offer' as offer from simulation.operations where kind = 'trade') trades`;
  const halves = await query(sql`select count(*) from ${trades} where ${here} group by offer`);
  expect.soft(halves, 'two halves to each trade').toEqual(Array(tally.successes.trade).fill({ count: 2 }));
  const unbalanced = sql`select offer, asset from ${trades} join entries using (guild_id, user_id, operation)
    where ${here} and offer not in (select outcome ->> 'offer' from simulation.erased where kind = 'trade')
    group by offer, asset having sum(gained - spent) <> 0`;
  expect.soft(await query(unbalanced), 'trades that do not net to zero').toEqual([]);
}

async function checkGifts({ query, here }) {
  const claims = sql`select outcome ->> 'gift' as id, count(distinct user_id) as players, count(*) as paid from simulation.operations
    where ${here} and kind in ('gift', 'redeem') group by 1`;
  const overpaid = sql`select * from gifts left join (${claims}) claims using (id)
    where ${here} and (paid <> players or coalesce(paid, 0) <> claimed or claimed > uses)`;
  expect.soft(await query(overpaid), 'gifts that paid twice, or past their uses').toEqual([]);
}

/** The tally believes any payment that is announced, so it cannot see one too many. */
async function checkAllowances({ query, here, days }) {
  const most = async (paid) => (await query(sql`select max(count) as most from (${paid}) paid`))[0].most ?? 0;
  const ofKind = (kind) =>
    sql`select count(*) from simulation.operations where ${here} and kind = ${kind} group by user_id`;
  const quests = sql`select count(*) from simulation.operations, jsonb_array_elements(outcome -> 'quests') quest
    where ${here} and kind = 'quest' group by user_id, quest ->> 'id'`;
  for (const [what, paid, perDay] of [
    ['payments for chat', ofKind('chat'), 2],
    ['dailies', ofKind('daily'), 1],
    ['payments for one quest', quests, 1],
  ]) {
    const found = await most(paid);
    expect.soft(found, what).toBeGreaterThan(0);
    expect.soft(found, `${what} to one player`).toBeLessThanOrEqual(perDay * days);
  }
}

async function checkHoldings({ query, here, players, tally }) {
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
}

/** Holdings alone would let a lost action and a repeated one cancel out. */
async function checkCounts({ query, here, players, tally }) {
  const stored = await query(sql`select user_id, kind, count(*) from operations
    where ${here} and not starts_with(key, 'market-return:lapsed') group by user_id, kind`);
  for (const { id, person } of players) {
    const own = stored.filter((row) => row.user_id === id);
    const byKind = (countOf) => Object.fromEntries(Object.keys(STORED_AS).map((kind) => [kind, countOf(kind)]));
    const storedOf = (kind) => own.reduce((sum, row) => sum + (STORED_AS[kind].includes(row.kind) ? row.count : 0), 0);
    expect
      .soft(byKind(storedOf), `${person.name}'s actions, against the replies`)
      .toEqual(byKind((kind) => tally.countOf(kind, id)));
  }
}

async function checkLeavers({ query, here, leavers }) {
  const firsts = await query(sql`select distinct on (user_id) user_id, kind from operations
    where ${here} order by user_id, number`);
  const erased = firsts.filter(({ kind }) => kind !== 'start').map(({ user_id, kind }) => `${user_id} ${kind}`);
  expect.soft(erased.sort(), 'histories that were deleted').toEqual(leavers.map(({ id }) => `${id} erase`).sort());
  const again = sql`select user_id, kind from simulation.operations
    where ${here} and kind in ('start', 'set') group by user_id, kind having count(*) > 1`;
  expect.soft(await query(again), 'a second kit or reward for a set').toEqual([]);
}

export async function deadlocksIn(db) {
  return (await rowsOf(db, sql`select deadlocks from pg_stat_database where datname = current_database()`))[0]
    .deadlocks;
}
