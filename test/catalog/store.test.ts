import { expect, test } from 'vitest';
import { recipeOf } from '../../src/catalog/box-odds.ts';
import { compileDefinitions } from '../../src/catalog/compile/definitions.ts';
import { thingsOf } from '../../src/catalog/model.ts';
import { remainsOf } from '../../src/catalog/remains.ts';
import { CatalogStore } from '../../src/catalog/store.ts';
import { catalogVersions, isVersion } from '../../src/catalog/tables.ts';
import { withoutPause } from '../../src/kernel/steps.ts';
import { useBot } from '../support/bot.ts';
import { crowded, documentOf, example } from '../support/catalogs.ts';
import { queriesDuring } from '../support/queries.ts';

const bot = useBot();

test('servers with the same catalog share one compiled copy', async () => {
  const [here, there] = [await bot.player(), await bot.player()];
  expect((await here.state()).catalog).toBe((await there.state()).catalog);
});

test('of two versions based on the same one, only one is published', async () => {
  const ana = await bot.player();
  const publish = (name) =>
    bot.game.catalogs.publish({
      guildId: ana.server.id,
      basedOn: 1,
      document: documentOf(example(name)),
      appliedBy: null,
      appliedAt: bot.now,
    });
  expect((await Promise.all([publish('banner'), publish('card-game')])).sort()).toEqual([false, true]);
  expect((await ana.state()).catalogVersion).toBe(2);
});

test('adding a retired id again restores it', async () => {
  const ana = await bot.player();
  await ana.server.reseed(example('three-boxes', (data) => data.boxes.shift()));
  expect((await ana.state()).catalog.get('geegee').retired).toBe(true);
  await ana.server.reseed(example('three-boxes'));
  expect((await ana.state()).catalog.get('geegee').retired).toBe(false);
});

/** What a thing is and does, in a form that can be compared. */
function factsOf({ retired, ...facts }) {
  return JSON.stringify([facts, facts.kind === 'box' && recipeOf(facts)], (_key, value) =>
    typeof value === 'bigint' ? String(value) : value instanceof Map ? [...value] : value,
  );
}

const loadAfresh = (server, version) => new CatalogStore(bot.game.db, bot.game.turns).loadVersion(server.id, version);

test.each(['built-in', 'banner', 'boosters', 'card-game', 'three-boxes'])(
  'each thing of %s is the same when retired alone',
  (name) => {
    const document = documentOf(example(name));
    for (const thing of thingsOf(compileDefinitions(document))) {
      const remains = JSON.parse(JSON.stringify(withoutPause(remainsOf(document, new Set([thing.id])))));
      expect(factsOf(thingsOf(compileDefinitions(remains)).find(({ id }) => id === thing.id))).toBe(factsOf(thing));
    }
  },
);

test('a version loads without reading those before it, once any process has loaded it', async () => {
  const data = crowded({ items: 30, boxes: 2 });
  const server = await bot.server(data);
  const first = await loadAfresh(server, 1);
  for (const retired of [1, 2, 3]) await server.reseed({ ...data, items: data.items.slice(retired) });
  await server.reseed({ ...data, items: data.items.slice(3), boxes: data.boxes.slice(1) });
  const before = await loadAfresh(server, 4);
  const catalog = await loadAfresh(server, 5);
  const queries = await queriesDuring(() => loadAfresh(server, 5));
  expect(queries.filter((query) => query.includes('"document"'))).toHaveLength(1);
  for (const { things } of [catalog, await loadAfresh(server, 5)])
    expect(things.filter(({ retired }) => retired).map(factsOf)).toEqual(
      [...first.current.items.slice(0, 3), before.get('box-0')].map(factsOf),
    );
  const [{ remains }] = await bot.game.db.select().from(catalogVersions).where(isVersion(server.id, 1));
  expect([remains.items.length, remains.boxes.length]).toEqual([1, 0]);
});

test('an earlier version still has what it had retired, though a later one brought some of it back', async () => {
  const data = crowded({ items: 4, boxes: 1 });
  data.items[0].name = 'First';
  const server = await bot.server(data);
  for (const items of [data.items.slice(2), data.items.toSpliced(1, 1)]) await server.reseed({ ...data, items });
  await loadAfresh(server, 3);
  expect((await loadAfresh(server, 2)).get('item-0')).toMatchObject({ name: 'First', retired: true });
});
