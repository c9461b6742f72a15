import { expect, test } from 'vitest';
import { ravenbox } from '../support/cli.ts';
import { freshDirectory, settingsFor } from '../support/database.ts';
import { lockAccounts } from './support/lock.ts';
import { usePostgres } from './support/postgres.ts';
import { worldOn } from './support/world.ts';

const cluster = usePostgres();

/** Starts a bot, and leaves a dozen animated openings waiting for the database. */
async function stalledBot() {
  const world = await worldOn(await cluster.newDatabase());
  const bot = await world.startBot();
  const first = world.open();
  await expect.poll(() => world.isOpened(first)).toBe(true);
  const unlock = await lockAccounts(world.location);
  const waiting = world.guilds[0].people.map((person) => world.open({ person, instant: false }));
  expect(await Promise.all(waiting.map(({ acknowledged }) => acknowledged))).not.toContain(false);
  return { world, bot, unlock, waiting };
}

test('SIGTERM takes nothing new, finishes what is in flight, and exits 0', async () => {
  const { world, bot, unlock, waiting } = await stalledBot();
  bot.child.kill('SIGTERM');
  await expect
    .poll(() => bot.logged())
    .toContainEqual(expect.objectContaining({ msg: 'Finishing what is under way', underWay: 12 }));
  expect(await bot.health()).toMatchObject({ status: 503, discord: false });
  const late = world.open();
  await unlock();

  expect((await bot.exited).code).toBe(0);
  expect(waiting.filter((exchange) => !world.isOpened(exchange))).toEqual([]);
  expect(await world.expectSound()).not.toContain(late);
});

test('SIGTERM under load on the embedded database leaves no commit unanswered', async () => {
  const world = await worldOn(freshDirectory());
  const bot = await world.startBot();
  const disperse = world.crowd();
  await world.untilOpened(40);
  const rush = world.guilds[0].people.map((person) => world.open({ person, instant: false }));
  await Promise.race(rush.map(({ acknowledged }) => acknowledged));
  disperse();
  expect((await bot.stop()).code).toBe(0);
  // One that missed Discord's deadline on a slow machine cannot be answered, and is logged.
  const late = bot.logged().flatMap(({ err, reference }) => (err?.code === 10062 ? reference : []));
  const unanswered = (await world.expectSound()).filter((exchange) => !world.isOpened(exchange));
  expect(unanswered.map(({ id }) => id).sort()).toEqual(late.sort());
});

test('a stop that the database holds up for good gives up, and says so', async () => {
  const { world, bot, unlock } = await stalledBot();
  expect((await bot.stop()).code).toBe(1);
  expect(bot.logged().at(-1)).toMatchObject({ level: 'fatal', underWay: 12 });
  await unlock();
  await world.expectSound();
});

test('an unhandled rejection is logged without its properties, and ends the process', async () => {
  const world = await worldOn(await cluster.newDatabase());
  const bot = await world.startBot({
    NODE_OPTIONS: `--import=${new URL('support/stray-rejection.js', import.meta.url)}`,
  });
  const disperse = world.crowd();
  await world.untilOpened(30);
  disperse();
  expect((await bot.stop('SIGUSR2')).code).toBe(1);
  // An action that was under way may still log its end.
  expect(bot.logged().filter(({ level }) => level === 'fatal')).toMatchObject([
    { origin: 'unhandledRejection', err: { message: 'Nobody awaited this' } },
  ]);
  await world.expectSound();
});

test('a second process on an embedded directory is refused, and the first plays on', async () => {
  const world = await worldOn(freshDirectory());
  await world.startBot();
  const disperse = world.crowd();
  const refusal = {
    code: 1,
    stdout: '',
    stderr: `Another Ravenbox is using the embedded database in ${world.location.directory}. Stop it first.\n`,
  };
  expect(await Promise.all([world.launch().exited, ravenbox(['audit'], settingsFor(world.location))])).toEqual([
    refusal,
    refusal,
  ]);
  await world.untilOpened(30);
  disperse();
  await world.expectSound();
});
