import { readMigrationFiles } from 'drizzle-orm/migrator';
import postgres from 'postgres';
import { expect, onTestFinished, test } from 'vitest';
import { ravenbox } from '../support/cli.ts';
import { usePostgres } from './support/postgres.ts';
import { worldOn } from './support/world.ts';

const cluster = usePostgres();

test.each([
  ['directly', async ({ url }) => url],
  ['through PgBouncer', (location) => cluster.behindPooler(location)],
])('two processes that start together on one Postgres, %s, share out the work', async (_way, reach) => {
  const world = await worldOn(await cluster.newDatabase());
  const DATABASE_URL = await reach(world.location);
  // Of four shards, the two servers are on an even one and an odd one.
  const bots = await Promise.all(
    ['0,2', '1, 3'].map((SHARDS) => world.startBot({ DATABASE_URL, SHARDS, SHARD_COUNT: '4' })),
  );
  const sql = postgres(world.location.url);
  onTestFinished(() => sql.end());
  expect(await sql`select from migrations`).toHaveLength(readMigrationFiles({ migrationsFolder: 'migrations' }).length);
  expect(world.calls.filter((call) => /^PUT .*\/commands$/.test(call))).toHaveLength(1);

  const disperse = world.crowd();
  await world.untilOpened(200);
  disperse();

  const holders = world.guilds.map(({ people }) => people[0]);
  for (const guild of world.guilds) {
    world.discord.perform(guild, guild.people[0], { type: 'command', path: 'use', options: { item: 'pass' } });
  }
  await expect.poll(() => sql`select from role_grants where ends_at is not null`).toHaveLength(2);
  expect(holders.map(({ roleIds }) => roleIds.length)).toEqual([1, 1]);
  await expect.poll(() => sql`select from role_grants`).toHaveLength(0);

  expect(await ravenbox(['audit'], { DATABASE_URL })).toMatchObject({ code: 0, stderr: '' });
  await world.expectSound();
  expect(holders.map(({ roleIds }) => roleIds)).toEqual([[], []]);
  expect(world.calls.filter((call) => /^DELETE .*\/roles\//.test(call))).toHaveLength(2);
  const guildsServedBy = (bot) => [...new Set(bot.logged().flatMap(({ guild }) => guild ?? []))];
  expect(bots.map(guildsServedBy)).toEqual(world.guilds.map(({ id }) => [id]));
  expect(bots.flatMap((bot) => bot.logged()).filter(({ level }) => level === 'error')).toEqual([]);
});
