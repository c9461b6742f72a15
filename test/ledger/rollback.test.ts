import { sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { CatalogStore } from '../../src/catalog/store.ts';
import { catalogVersions, isVersion } from '../../src/catalog/tables.ts';
import { planOf } from '../../src/engine/game/action.ts';
import { commit } from '../../src/engine/ledger/commit.ts';
import { defineOperation } from '../../src/engine/ledger/operation.ts';
import { Bundle } from '../../src/kernel/bundle.ts';
import { useBot } from '../support/bot.ts';
import { documentOf, example } from '../support/catalogs.ts';

const bot = useBot({ instances: 2 });
const kind = defineOperation('test-wage', 'none');
const wage = (cents) => ({ gain: Bundle.of('cash', cents), outcome: null });

const LEDGER = ['accounts', 'holdings', 'operations', 'entries'];
const CATALOGS = ['guilds', 'catalog_versions'];

/** Returns the way back to the copy. As in a copy of Postgres's files, the other tables' rows keep their `xmin`. */
async function copyOf({ id }, tables) {
  const { db } = bot.game;
  const names = tables.map((table) => [sql.identifier(table), sql.identifier(`${table}_${id}`)]);
  await db.execute(sql`create schema if not exists copies`);
  for (const [table, copy] of names) {
    await db.execute(sql`create table copies.${copy} as select * from ${table} where guild_id = ${id}`);
  }
  return async () => {
    for (const [table, copy] of names) {
      await db.execute(sql`delete from ${table} where guild_id = ${id}`);
      await db.execute(sql`insert into ${table} select * from copies.${copy}`);
      await db.execute(sql`drop table copies.${copy}`);
    }
  };
}

test('a remembered player who joined after the copy starts again, with the starting kit', async () => {
  const ana = await bot.player();
  const goBack = await copyOf(ana.server, LEDGER);
  await ana.give({ cash: 700 });
  await goBack();
  await ana.give({ cash: 1 });
  expect([(await ana.state()).version, await ana.holdings()]).toEqual([2, { cash: 5001 }]);
});

test('a remembered player is not taken for another history of the same length, keys and times', async () => {
  const ana = await bot.player();
  await ana.state();
  const goBack = await copyOf(ana.server, LEDGER);
  await bot.game.act(ana.actor, { kind, intent: 'same', decide: () => wage(700) });
  await goBack();
  await bot.instances[1].game.act(ana.actor, { kind, intent: 'same', decide: () => wage(30) });
  await ana.give({ cash: 1 });
  expect(await ana.holdings()).toEqual({ cash: 5031 });
});

test("a server's stamp tells two catalogs of one number apart, and not two copies of one", async () => {
  const ana = await bot.player();
  const postingOf = async (key) => planOf(await ana.state(), kind, key, wage(1)).posting;
  const beforeCopy = await postingOf('before');
  await (await copyOf(ana.server, CATALOGS))();
  expect(await commit(bot.game.db, [beforeCopy])).toEqual([true]);

  const goBack = await copyOf(ana.server, CATALOGS);
  await ana.server.reseed(example('three-boxes'));
  const lost = await postingOf('lost');
  await goBack();
  await publish(ana.server, 1, 'Other');
  expect(await commit(bot.game.db, [lost])).toEqual([false]);
});

function publish({ id }, basedOn, name) {
  const document = documentOf({ ...example('three-boxes'), name });
  return bot.game.catalogs.publish({ guildId: id, basedOn, document, appliedBy: null, appliedAt: bot.now });
}

test("another history's catalog is not compiled under the digest of a lost one, which other servers share", async () => {
  const [server, other] = [await bot.server(example('three-boxes')), await bot.server()];
  const goBack = await copyOf(server, CATALOGS);
  await publish(server, 1, 'Lost');
  await publish(other, 0, 'Lost');
  const store = new CatalogStore(bot.game.db, bot.game.turns);
  const [head] = await bot.game.db.select().from(catalogVersions).where(isVersion(server.id, 2));
  await goBack();
  await publish(server, 1, 'Other');
  await expect(store.load(head)).rejects.toThrow(/no catalog version 2/);
  expect((await store.loadVersion(other.id, 1)).current.name).toBe('Lost');
});

test('only version 1 creates a server', async () => {
  const server = await bot.server();
  const goBack = await copyOf(server, ['guilds']);
  await publish(server, 0, 'Lost');
  await goBack();
  expect(await publish(server, 1, 'Next')).toBe(false);
});
