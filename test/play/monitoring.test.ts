import { expect, onTestFinished, test, vi } from 'vitest';
import { startBot } from '../../src/discord/client/bot.ts';
import { startMonitor } from '../../src/platform/monitoring/monitor.ts';
import { useBot } from '../support/bot.ts';
import { silent } from '../support/database.ts';
import { FEATURES } from '../support/features.ts';
import { queriesDuring } from '../support/queries.ts';

const bot = useBot();

async function monitorOn(port, status) {
  const monitor = await startMonitor({ host: '127.0.0.1', port }, { db: bot.game.db, log: silent }, status);
  onTestFinished(monitor.close);
  return monitor;
}

test('health follows the bot from before its login to its stop, and metrics count outcomes by known names', async () => {
  const ana = await bot.player();
  const [instance] = bot.instances;
  await instance.bot.stop();
  instance.bot = undefined;
  const { origin, observe } = await monitorOn(0, () => instance.bot?.status());
  const statusOf = async (path) => (await fetch(`${origin}${path}`)).status;
  const early = await statusOf('/health');
  const { token, apiUrl } = bot.discord;
  const services = { game: bot.game, log: silent, features: FEATURES };
  instance.bot = await startBot(
    { token, apiUrl, taskTimers: false, admission: { actionsPerWindow: 3 } },
    services,
    observe,
  );
  expect([early, await statusOf('/health?probe'), await statusOf('/')]).toEqual([503, 200, 404]);

  const { message } = await ana.run('balance');
  await ana.run('open', { box: 'raven' });
  await ana.perform({ type: 'press', message, customId: `1:made-up:${ana.id}:0` });
  await ana.run('balance');
  const metrics = await (await fetch(`${origin}/metrics`)).text();
  expect(metrics.match(/(?<=^ravenbox_interactions_total).*/gm)).toEqual([
    '{kind="command",name="balance",outcome="answered"} 1',
    '{kind="command",name="open",outcome="refused"} 1',
    '{kind="component",name="unknown",outcome="refused"} 1',
    '{kind="command",name="balance",outcome="limited"} 1',
  ]);
  expect(metrics).toContain('ravenbox_interaction_duration_seconds_count{kind="command"} 3\n');
  expect(metrics).toMatch(/^ravenbox_discord_up 1$.*^ravenbox_database_up 1$.*^ravenbox_guilds 1$/ms);

  await instance.bot.stop();
  expect(await statusOf('/health')).toBe(503);
});

test('a port that is taken is refused with the settings to check', async () => {
  const { port } = new URL((await monitorOn(0, () => undefined)).origin);
  await expect(monitorOn(Number(port), () => undefined)).rejects.toThrow(/EADDRINUSE.*METRICS_PORT/);
});

test('checks ask the database only after play, and then for as long as it does not answer', async () => {
  let underWay = 0;
  const { origin, observe } = await monitorOn(0, () => ({ isConnected: true, underWay, guilds: 1 }));
  const health = async () => (await fetch(`${origin}/health`)).status;
  const asked = async () => (await queriesDuring(() => health().then(() => fetch(`${origin}/metrics`)))).length;
  const play = () => observe({ kind: 'command', name: 'open', outcome: 'failed', seconds: 1 });
  expect([await asked(), await asked()]).toEqual([1, 0]);
  play();
  expect([await asked(), await asked()]).toEqual([1, 0]);

  for (const meet of [play, () => underWay++]) {
    const down = vi.spyOn(bot.game.db, 'execute').mockRejectedValue(new Error('Down'));
    meet();
    const first = await health();
    underWay = 0;
    const second = await health();
    down.mockRestore();
    expect([first, second, await health(), await asked()]).toEqual([503, 503, 200, 0]);
  }
});
