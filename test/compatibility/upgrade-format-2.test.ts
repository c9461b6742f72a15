import sharp from 'sharp';
import { afterAll, describe, expect, test } from 'vitest';
import { restorable, restore } from '../../src/engine/backup/restore.ts';
import { readArt } from '../../src/features/art/api.ts';
import { liveDesk } from '../../src/features/forms/api.ts';
import { auditMarket } from '../../src/features/market/api.ts';
import { connectDatabase, openDatabase } from '../../src/platform/db/open.ts';
import { latestPost } from '../support/admin.ts';
import { freshLocation, onPostgres, silent } from '../support/database.ts';
import { wait } from '../support/spawns.ts';
import { testCommands } from './commands.ts';
import { loadedDump, unpackedFolder } from './databases.ts';
import { fixture, fixturePath } from './fixtures.ts';
import { changeIn, testPlayingOn } from './playing-on.ts';

/** These hold only what can be worked out or fetched again. */
const CACHES = ['art_addresses', 'board_leaders', 'board_scores'];

describe('a backup', async () => {
  const location = await freshLocation();
  const { db, close } = await connectDatabase(location, silent);
  const backup = await restorable(fixturePath('ravenbox.backup', 2));
  await restore(db, backup);
  afterAll(close);

  testCommands(testPlayingOn(fixture('server', 2), { location, db }, testNewFeatures), fixture('commands', 2));

  test('has rows in every table but the caches', () => {
    expect(backup.header.tables.flatMap(({ name, rows }) => (rows === 0 ? name : [])).sort()).toEqual(CACHES);
  });
});

describe(onPostgres ? 'a Postgres database' : 'a data folder', async () => {
  const location = onPostgres ? await loadedDump(2) : unpackedFolder(2);
  const { db, close } = await openDatabase(location, silent);
  afterAll(close);

  testPlayingOn(fixture(onPostgres ? 'postgres/server' : 'server', 2), { location, db }, testNewFeatures);
});

/** See scripts/fixtures/story-2.js for what was left unfinished. */
function testNewFeatures({ bot, players: [, , mod, cy, di], posted }) {
  const items = async () => (await liveDesk(bot.game, mod.actor)).document.items;

  test('stored art is still a picture', async () => {
    const { art } = (await items()).find(({ id }) => id === 'lamp');
    const stored = await readArt(bot.game, mod.server.id, [art], 'full');
    expect((await sharp(stored.get(art)).stats()).dominant.r).toBeGreaterThan(240);
  });

  test('a gift and a code pay those who have not had them', async () => {
    const take = (player) =>
      changeIn(player, async () => {
        await posted('gift').press('Claim', player);
        await player.run('redeem', { code: 'magpie' });
      });
    expect([await take(cy), await take(di)]).toEqual([{}, { thimble: 1, gems: 4 }]);
  });

  test('an order fills from an old quote, and its old button gives back the rest', async () => {
    const sold = await changeIn(cy, async () => {
      expect(await changeIn(di, () => posted('quote').press('Confirm', di))).toEqual({ cash: -200, moth: 1 });
    });
    expect(sold).toEqual({ cash: 180 });
    expect(await changeIn(cy, () => posted('order').press('Cancel order', cy))).toEqual({ moth: 1 });
    expect(await auditMarket(bot.game, cy.server.id)).toEqual([]);
  });

  test('a finished quest and a whole set are claimed', async () => {
    expect(await changeIn(cy, () => posted('quests').press('Claim', cy))).toEqual({ gems: 2 });
    expect(await changeIn(cy, () => posted('set').press('Claim reward', cy))).toEqual({ gems: 3 });
  });

  test('a wish is kept', async () => {
    expect((await di.run('wish list')).text).toContain('Lamp');
  });

  test('an import of balances is undone', async () => {
    const undo = async () => {
      await (await posted('balances').press('Undo', mod)).press('Confirm');
      await bot.runDueTasks();
    };
    expect(await changeIn(di, undo)).toEqual({ gems: -7 });
  });

  test('the previews of an import and of an edit are applied', async () => {
    for (const preview of ['import', 'edit']) await posted(preview).press('Apply', mod);
    expect((await items()).map(({ name }) => name)).toEqual(expect.arrayContaining(['Kite', 'Lantern']));
  });

  test('the open spawn goes to its one claim', async () => {
    expect(await changeIn(cy, () => wait(bot, 700))).toEqual({ moth: 1 });
    // This stand-in never had its message, so the result is posted anew.
    expect([bot.refusals.splice(0).length, latestPost(cy, /Claimed/).buttons]).toEqual([1, ['Proof']]);
  });
}
