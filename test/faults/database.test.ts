import { expect, test } from 'vitest';
import { ADMISSION_LIMITS } from '../../src/discord/client/admission.ts';
import { lockAccounts } from './support/lock.ts';
import { usePostgres } from './support/postgres.ts';
import { worldOn } from './support/world.ts';

const cluster = usePostgres();

const referencesShown = (world) =>
  world.openings.flatMap((exchange) => /reference: `(\d+)`/.exec(world.answerTo(exchange))?.[1] ?? []);

function expectReferencesLogged(world, bot) {
  const logged = bot.logged().flatMap(({ level, reference }) => (level === 'error' ? reference : []));
  expect(referencesShown(world)).not.toEqual([]);
  expect(logged).toEqual(expect.arrayContaining(referencesShown(world)));
}

test('the bot rides out a restart and a crash of Postgres under load', async () => {
  const world = await worldOn(await cluster.newDatabase());
  const bot = await world.startBot();
  const disperse = world.crowd();
  for (const mode of ['fast', 'immediate']) {
    await world.untilOpened(40);
    await cluster.stop(mode);
    expect(await bot.health()).toEqual({ status: 503, ok: false, database: false, discord: true });
    await cluster.start();
  }
  await world.untilOpened(40);
  expect(await bot.health()).toEqual({ status: 200, ok: true, database: true, discord: true });
  disperse();
  await world.expectSound();
  const acknowledged = world.openings.filter(({ messageIds }) => messageIds.size > 0);
  expect(acknowledged.filter((exchange) => !world.answerTo(exchange)).map(({ id }) => id)).toEqual([]);
});

test('while the database is stalled a flood gets "busy", and what was admitted is answered afterwards', async () => {
  const world = await worldOn(await cluster.newDatabase());
  const bot = await world.startBot();
  const unlock = await lockAccounts(world.location);
  const flood = () => Array.from({ length: 10 }, () => world.open());
  const isQueueFull = (exchange) => /busy and nothing was done/.test(world.answerTo(exchange));
  // Each wave waits to be acknowledged, which takes until its deferral or its refusal.
  const floodAgain = async () => {
    const wave = flood();
    await Promise.all(wave.map(({ acknowledged }) => acknowledged));
    return wave.some(isQueueFull);
  };
  await expect.poll(floodAgain).toBe(true);
  expect(await bot.metrics()).toMatch(/ravenbox_interactions_total\{kind="command",name="open",outcome="busy"\} [1-9]/);
  await unlock();

  expect(await world.expectSound()).toHaveLength(ADMISSION_LIMITS.unansweredPerPlayer);
});

test('when the database goes silent, players get a reference that is in the log, and play goes on once it wakes', async () => {
  const world = await worldOn(await cluster.newDatabase());
  const bot = await world.startBot({ DATABASE_TIMEOUT_SECONDS: '3' });
  const disperse = world.crowd();
  await world.untilOpened(40);
  const thaw = await cluster.freeze();
  expect(await bot.health()).toMatchObject({ status: 503, database: false });
  const unlucky = world.open({ person: { ...world.guilds[0].people[0], id: '500000000000000099' } });
  await expect.poll(() => world.answerTo(unlucky)).toContain(`reference: \`${unlucky.id}\``);
  thaw();
  await world.untilOpened(40);
  disperse();
  await world.expectSound();
  expectReferencesLogged(world, bot);
});
