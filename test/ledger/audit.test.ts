import { sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { auditLedger } from '../../src/engine/ledger/audit.ts';
import { useBot } from '../support/bot.ts';
import { onPostgres } from '../support/database.ts';
import { raceBehind } from '../support/lock.ts';

const bot = useBot();

test.runIf(onPostgres)('an audit is of one moment, though a gift is committed halfway through it', async () => {
  const ana = await bot.player();
  await ana.state();
  const { db } = bot.game;
  const audit = () => auditLedger(db, ana.server.id);
  const before = await audit();
  // The gift is first in line for the entries, which the audit reads only after it has counted the holdings.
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
