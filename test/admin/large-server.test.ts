import { sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { checkLedger, latestUndoable, readStats } from '../../src/features/admin/api.ts';
import { countHolders } from '../../src/features/reseed/holders.ts';
import { adminShop } from '../support/admin.ts';
import { useBot } from '../support/bot.ts';
import { addCrowd, crowdId, turnByTurn } from '../support/large-server.ts';

const bot = useBot();

/** Gives one of the crowd operations 2 to `count` + 1, which move nothing. */
function addOperations(server, n, { count = 1, kind, outcome = sql`'null'::jsonb`, at = bot.now }) {
  return bot.game.db.execute(sql`
    with moved as (update accounts set version = ${count + 1} where guild_id = ${server.id} and user_id = ${crowdId(n)})
    insert into operations select ${server.id}, ${crowdId(n)}, number, number, ${kind}, 1, ${outcome}, ${at.toISOString()}
    from generate_series(2, ${count + 1}::integer) as number`);
}

const opening = (padding = sql`''::text`) =>
  sql`jsonb_build_object('lots', '[{"box": "raven", "count": 2}]'::jsonb, 'padding', ${padding})`;

test('stats count a player once, though their history spans batches', async () => {
  const { server, boss } = await adminShop(bot);
  await addCrowd(server, 1_200, { cash: 'n' });
  await addOperations(server, 7, { count: 2_500, kind: 'open', outcome: opening() });
  await addOperations(server, 1_100, { kind: 'open', outcome: opening() });
  const cash = (1_200 * 1_201) / 2;
  expect(await readStats(bot.game, boss.actor, 30)).toMatchObject({
    players: 1_200,
    active: 1_200,
    flows: [{ currency: 'cash', kind: 'start', made: cash, spent: 0 }],
    held: [{ currency: 'cash', total: cash }],
    topBoxes: [{ box: 'raven', opened: 5_002, players: 2 }],
  });
});

test('stats take fewer operations in a turn when their outcomes are large', async () => {
  const statsWith = async (padding) => {
    const { server, boss } = await adminShop(bot);
    await addCrowd(server, 1, { cash: '1' });
    await addOperations(server, 1, { count: 5, kind: 'open', outcome: opening(padding) });
    return turnByTurn(bot.game, () => readStats(bot.game, boss.actor, 0));
  };
  const light = await statsWith();
  const heavy = await statsWith(sql`(select string_agg(md5(n::text), '') from generate_series(1, 20000) as n)`);
  expect([heavy.turns - light.turns, heavy.result.topBoxes]).toEqual([2, light.result.topBoxes]);
});

test('requests that come together share one run, and a later one gets its own', async () => {
  const { server, boss, ana } = await adminShop(bot);
  await boss.state();
  const audit = () => checkLedger(bot.game, server.id);
  const [first, second] = await Promise.all([audit(), audit()]);
  expect(second).toBe(first);
  await ana.state();
  expect((await audit()).entries).toBe(first.entries + 1);
});

test("undo suggests the newest operations from every batch of a server's players", async () => {
  const { server, boss } = await adminShop(bot);
  await addCrowd(server, 1_200, { cash: '1' });
  const secondsOf = { 3: 4, 500: 1, 501: 5, 1200: 3, 900: 2 };
  for (const [n, seconds] of Object.entries(secondsOf)) {
    await addOperations(server, n, {
      count: 2,
      kind: 'grant',
      at: new Date(bot.now.getTime() - 60_000 + seconds * 1_000),
    });
  }
  const suggested = async (typed) =>
    (await latestUndoable(bot.game, boss.actor, { typed, most: 5 })).map(({ reference }) => reference.slice(14, -7));
  expect(await suggested('')).toEqual(['0501-3', '0501-2', '0003-3', '0003-2', '1200-3']);
  expect(await suggested(crowdId(500).slice(0, -1))).toEqual(['0501-3', '0501-2', '0500-3', '0500-2']);
});

test('holders are counted in turns, each once, whether few things are retired or many', async () => {
  const { server } = await adminShop(bot);
  await addCrowd(server, 3_500, { cash: '1', raven: 'n % 2', 'tin-ring': '(n % 5 = 0)::integer' });
  const unheld = Array.from({ length: 300 }, (_, n) => `unheld-${n}`);
  for (const more of [[], unheld]) {
    const counted = await turnByTurn(bot.game, () => countHolders(bot.game, server.id, ['raven', 'tin-ring', ...more]));
    const byId = new Map(Object.entries({ raven: 1_750, 'tin-ring': 700 }));
    expect(counted).toEqual({ result: { byId, total: 2_100 }, turns: 2 });
  }
});
