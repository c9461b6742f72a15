import { expect, test } from 'vitest';
import { useBot } from '../support/bot.ts';
import { documentOf, example } from '../support/catalogs.ts';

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
