import { sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { Game } from '../../src/engine/game/game.ts';
import { countGuildRows } from '../../src/engine/servers/purge.ts';
import { openDatabase } from '../../src/platform/db/open.ts';
import { documentOf, example } from '../support/catalogs.ts';
import { ravenbox } from '../support/cli.ts';
import { freshLocation, settingsFor, silent } from '../support/database.ts';
import { seededEntropy } from '../support/entropy.ts';

function gameOn(db) {
  const firstCatalog = documentOf(example('three-boxes'));
  return new Game({ db, firstCatalog, clock: () => new Date(), entropy: seededEntropy('purge'), hooks: [] });
}

test('purge needs --yes, and empties every table of one server alone', async () => {
  const location = await freshLocation();
  const before = await openDatabase(location, silent);
  const game = gameOn(before.db);
  for (const guildId of ['1', '2']) await game.player({ guildId, userId: '7' });
  await before.db.execute(sql`create table "Added later" as select unnest(array['1', '2']) as guild_id`);
  await before.close();

  const rows = {
    'Added later': 1,
    accounts: 1,
    catalog_versions: 1,
    entries: 1,
    guilds: 1,
    holdings: 1,
    operations: 1,
  };
  const purge = (...flags) => ravenbox(['purge', '--guild', '1', ...flags], settingsFor(location));
  expect(await purge()).toMatchObject({ code: 1, stderr: expect.stringMatching(/add --yes.*holdings: 1/s) });
  expect(JSON.parse((await purge('--yes', '--json')).stdout)).toEqual({ guild: '1', deleted: rows });

  const { db, close } = await openDatabase(location, silent);
  expect([await countGuildRows(db, '1'), await countGuildRows(db, '2')]).toEqual([{}, rows]);
  await close();
});

test('servers lists those that the bot has left, and purge --left deletes only them', async () => {
  const location = await freshLocation();
  const { db, close } = await openDatabase(location, silent);
  const game = gameOn(db);
  for (const guildId of ['1', '2', '3']) await game.player({ guildId, userId: '7' });
  await db.execute(sql`update guilds set left_at = '2027-03-10T12:00Z' where guild_id <> '2'`);
  await close();

  const run = (...args) => ravenbox(args, settingsFor(location));
  const json = async (...args) => JSON.parse((await run(...args, '--json')).stdout);
  const left = (guild) => ({ guild, players: 1, leftAt: '2027-03-10T12:00:00.000Z' });
  expect(await run('purge', '--yes')).toMatchObject({ code: 1, stderr: expect.stringMatching(/--guild.*--left/) });
  expect(await run('purge', '--left')).toMatchObject({ code: 1, stderr: expect.stringMatching(/server 1.*server 3/s) });
  expect(await json('servers', '--left')).toEqual({ servers: [left('1'), left('3')] });
  expect(await json('purge', '--left', '--yes')).toMatchObject({
    servers: ['1', '3'].map((guild) => ({ guild, deleted: { accounts: 1 } })),
  });
  expect((await run('servers')).stdout).toBe('2: 1 player\n');
});
