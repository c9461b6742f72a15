import { expect, test } from 'vitest';
import { freshDirectory } from '../support/database.ts';
import { usePostgres } from './support/postgres.ts';
import { worldOn } from './support/world.ts';

const KILLS = Number(process.env.KILLS ?? 20);
const cluster = usePostgres();

test.for([
  ['the embedded database', freshDirectory],
  ['Postgres', () => cluster.newDatabase()],
])(`kill -9 under load, ${KILLS} times on %s, loses and repeats nothing`, { timeout: 600_000 }, async ([, create]) => {
  const world = await worldOn(await create());
  for (let kill = 0; kill < KILLS; kill++) {
    const bot = await world.startBot();
    const disperse = world.crowd();
    await world.untilOpened(10 + ((kill * 7) % 30));
    // A last rush, cut short at its first answer, so that the kill lands among commits however quick the machine is.
    const rush = world.guilds[0].people.map((person) => world.open({ person, box: kill % 2 ? 'plain' : 'stocked' }));
    await Promise.race(rush.map(({ acknowledged }) => acknowledged));
    disperse();
    await bot.stop('SIGKILL');
  }
  const committed = await world.expectSound();
  expect(world.openings.length - committed.length).toBeGreaterThan(0);
});
