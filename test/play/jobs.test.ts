import { once } from 'node:events';
import { expect, test, vi } from 'vitest';
import { useBot } from '../support/bot.ts';

const run = vi.fn();
const bot = useBot({ features: [{ jobs: [{ name: 'probe', everyMs: 5, run }] }], botOptions: { jobTimers: true } });

test("a job repeats by itself, with the game's clock and this process's servers", async () => {
  const { id } = await bot.server();
  await vi.waitFor(() => expect(run.mock.lastCall[0].guildIds).toEqual([id]));
  expect(run.mock.lastCall[0].game.clock()).toBe(bot.now);
});

test('a job that fails is logged, and runs again', async () => {
  run.mockClear().mockRejectedValueOnce(new Error('Broken'));
  await vi.waitFor(() => expect(run.mock.calls.length).toBeGreaterThan(1));
  expect(bot.logged.splice(0)).toMatchObject([{ msg: 'A job failed', job: 'probe' }]);
});

test('stopping tells a running job, waits for it, and starts no other', async () => {
  let finished = false;
  run.mockClear().mockImplementationOnce(async ({ stopping }) => {
    await once(stopping, 'abort');
    await new Promise((resolve) => setTimeout(resolve, 50));
    finished = true;
  });
  await vi.waitFor(() => expect(run).toHaveBeenCalled());
  await bot.stop();
  expect([finished, run.mock.calls.length]).toEqual([true, 1]);
  await bot.start();
});
