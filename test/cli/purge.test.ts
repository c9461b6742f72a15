import { sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { Game } from '../../src/engine/game/game.ts';
import { openDatabase } from '../../src/platform/db/open.ts';
import { countGuildRows } from '../../src/platform/db/purge.ts';
import { documentOf, example } from '../support/catalogs.ts';
import { ravenbox } from '../support/cli.ts';
import { freshLocation, settingsFor, silent } from '../support/database.ts';
import { seededEntropy } from '../support/entropy.ts';

test('purge needs --yes, and empties every table of one server alone', async () => {
  const location = await freshLocation();
  const before = await openDatabase(location, silent);
  const firstCatalog = documentOf(example('three-boxes'));
  const game = new Game({
    db: before.db,
    firstCatalog,
    clock: () => new Date(),
    entropy: seededEntropy('purge'),
    hooks: [],
  });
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
