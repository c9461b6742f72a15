import { setTimeout as sleep } from 'node:timers/promises';
import postgres from 'postgres';
import { expect, test } from 'vitest';
import { usePostgres } from './support/postgres.ts';
import { worldOn } from './support/world.ts';

const cluster = usePostgres();

test('an idle bot that is being monitored lets go of Postgres, and the action that wakes it works', async () => {
  const world = await worldOn(await cluster.newDatabase());
  const bot = await world.startBot();
  const last = world.open();
  await expect.poll(() => world.isOpened(last)).toBe(true);
  const sql = postgres(world.location.url, { max: 1 });
  async function connections() {
    await Promise.all([bot.health(), bot.metrics()]);
    return (await sql`select from pg_stat_activity where datname = current_database() and pid <> pg_backend_pid()`)
      .count;
  }
  await expect.poll(connections, { timeout: 45_000, interval: 500 }).toBe(0);
  await sql.end();

  // As a sleeping host does, it takes the connection and answers once it is awake.
  const wake = await cluster.freeze();
  expect(await bot.health()).toMatchObject({ status: 200 });
  const first = world.open();
  await sleep(2_500);
  wake();
  await expect.poll(() => world.isOpened(first)).toBe(true);
  expect(await world.expectSound()).toHaveLength(2);
});
