import { sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { auditLedger } from '../../src/engine/ledger/audit.ts';
import { erase } from '../support/arcade.ts';
import { useBot } from '../support/bot.ts';
import { onPostgres } from '../support/database.ts';
import { turnByTurn } from '../support/large-server.ts';
import { raceBehind } from '../support/lock.ts';

const bot = useBot();

test.runIf(onPostgres)('an audit is of one moment, though a gift is committed halfway through it', async () => {
  const ana = await bot.player();
  await ana.state();
  const { db } = bot.game;
  const audit = () => auditLedger(db, ana.server.id);
  const before = await audit();
  // The gift is first in line for the entries, which the audit reads only after it has begun on the holdings.
  const [, during] = await raceBehind(db, sql`lock table entries`, [
    () => db.transaction((tx) => giveUnderLock(tx, ana)),
    audit,
  ]);
  expect(during).toEqual(before);
});

async function giveUnderLock(tx, { server, id }) {
  await tx.execute(sql`lock table entries`);
  await tx.execute(sql`insert into entries values (${server.id}, ${id}, 1, 'raven', 0, 1, 1)`);
  await tx.execute(sql`insert into holdings values (${server.id}, ${id}, 'raven', 1)`);
}

const auditIn = (rowsAtOnce, guildId) => auditLedger(bot.game.db, guildId, { turns: bot.game.turns, rowsAtOnce });

test('batches of any size find the same faults, with or without an account or a server', async () => {
  const { db } = bot.game;
  const guildId = 'damaged';
  await db.execute(sql`
    insert into entries select ${guildId}, * from (values
      ('a', 1, 'x', 0, 5, 5), ('a', 1, 'y', 0, 1, 1), ('a', 2, 'x', 2, 0, 3), ('a', 3, 'x', 0, 1, 9), ('a', 4, 'x', 0, 1, 10),
      ('c', 1, 'x', 0, 7, 7), ('c', 2, 'x', 7, 0, 0), ('c', 2, 'y', 0, 2, 2),
      ('e', 1, 'x', 0, 9007199254740993, 9007199254740993)) as entry`);
  await db.execute(sql`
    insert into holdings select ${guildId}, * from (values
      ('a', 'x', 5), ('a', 'y', 1), ('b', 'x', 4), ('b', 'y', 0), ('c', 'x', 0), ('c', 'y', 3), ('d', 'x', 0), ('f', 'x', 1)) as held`);
  const discrepancies = [
    { guildId, userId: 'a', asset: 'x', held: '5', explained: '5', brokenAt: 3 },
    { guildId, userId: 'b', asset: 'x', held: '4', explained: '0', brokenAt: null },
    { guildId, userId: 'c', asset: 'y', held: '3', explained: '2', brokenAt: null },
    { guildId, userId: 'e', asset: 'x', held: '0', explained: '9007199254740993', brokenAt: null },
    { guildId, userId: 'f', asset: 'x', held: '1', explained: '0', brokenAt: null },
  ];
  const byUser = (found) => found.toSorted((a, b) => a.userId.localeCompare(b.userId));
  for (const rows of [1, 2, 3, 4, 5, 9, 100]) {
    const audit = await auditIn(rows, guildId);
    expect({ ...audit, discrepancies: byUser(audit.discrepancies) }).toEqual({
      holdings: 8,
      entries: 9,
      discrepancies,
    });
  }
  await db.execute(sql`delete from entries where guild_id = ${guildId}`);
  const ofAllServers = (await auditLedger(db)).discrepancies.filter((found) => found.guildId === guildId);
  await db.execute(sql`delete from holdings where guild_id = ${guildId}`);
  expect(ofAllServers.map(({ userId }) => userId).sort()).toEqual(['a', 'a', 'b', 'c', 'f']);
});

test.each([
  ['plays', (ana) => ana.give({ cash: 1 }), 11],
  ['is erased and plays on', (ana) => erase(ana).then(() => ana.give({ cash: 1 })), 1],
])(
  'a long history is read in turns, with no false alarm though its player %s between them',
  async (_how, act, entries) => {
    const ana = await bot.player();
    for (let gift = 0; gift < 8; gift++) await ana.give({ cash: 10 });
    const { result, turns } = await turnByTurn(
      bot.game,
      () => auditIn(2, ana.server.id),
      (turn) => turn <= 2 && act(ana),
    );
    expect(result).toEqual({ holdings: 1, entries, discrepancies: [] });
    expect(turns).toBeGreaterThan(1);
  },
);
