import { eq } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { auditLedger } from '../../src/engine/ledger/audit.ts';
import { holdings } from '../../src/engine/ledger/tables.ts';
import { outbox } from '../../src/engine/outbox/tables.ts';
import { balanceImports } from '../../src/features/balances/tables.ts';
import { openDatabase } from '../../src/platform/db/open.ts';
import { freshDirectory, silent } from '../support/database.ts';
import { upload } from '../support/files.ts';
import { usePostgres } from './support/postgres.ts';
import { worldOn } from './support/world.ts';

const MEMBERS = 12_000;
const AMOUNTS = Object.fromEntries(
  Array.from({ length: MEMBERS }, (_, at) => [String(500_000_000_000_000_001n + BigInt(at)), at + 1]),
);
const cluster = usePostgres();

async function whileStopped(location, use) {
  const { db, close } = await openDatabase(location, silent);
  return use(db).finally(close);
}

test.for([
  ['the embedded database', freshDirectory],
  ['Postgres', () => cluster.newDatabase()],
])('kill -9 in an import of balances, on %s, adds each amount once', { timeout: 240_000 }, async ([, create]) => {
  const world = await worldOn(await create());
  const { discord, location } = world;
  const [guild] = world.guilds;
  const owner = Object.assign(guild.people[0], { managesServer: true });
  const shown = (exchange) => discord.messages.find([...exchange.messageIds].at(-1));
  const until = (exchange, words) =>
    expect.poll(() => world.answerTo(exchange), { interval: 20, timeout: 90_000 }).toMatch(words);
  function press(message, label) {
    const { custom_id } = message.components.flatMap((row) => row.components).find((each) => each.label === label);
    return discord.perform(guild, owner, { type: 'press', message, customId: custom_id });
  }

  const first = await world.startBot();
  const options = { file: upload('balances.json', AMOUNTS), add: true };
  const preview = discord.perform(guild, owner, { type: 'command', path: 'admin balances', options });
  await until(preview, /Add to 12,000 balances/);
  const applying = press(shown(preview), 'Apply');
  await until(applying, /\b[1-9][\d,]* of 12,000/);
  await first.stop('SIGKILL');

  await whileStopped(location, async (db) => {
    const [{ stage, done }] = await db.select().from(balanceImports);
    expect([stage, done > 0]).toEqual(['applying', true]);
    // In place of the minute for which the dead process keeps its claim.
    await db.update(outbox).set({ dueAt: new Date(), claimedUntil: null });
  });
  const second = await world.startBot();
  await until(press(shown(applying), 'Refresh'), /Balances imported/);
  await second.stop();

  await whileStopped(location, async (db) => {
    const coins = await db.select().from(holdings).where(eq(holdings.asset, 'coins'));
    expect(Object.fromEntries(coins.map(({ userId, quantity }) => [userId, quantity]))).toEqual(AMOUNTS);
    expect((await auditLedger(db)).discrepancies).toEqual([]);
  });
});
