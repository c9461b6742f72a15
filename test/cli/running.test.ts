import { existsSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { PermissionsBitField } from 'discord.js';
import { sql } from 'drizzle-orm';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { openDatabase } from '../../src/platform/db/open.ts';
import { demoGuild } from '../../src/playground/demo-guild.ts';
import { listenOnLoopback } from '../../src/playground/loopback.ts';
import { StandIn } from '../../src/playground/standin/standin.ts';
import { examplePath } from '../support/catalogs.ts';
import { ravenbox, start } from '../support/cli.ts';
import { freshLocation, onPostgres, scratchDirectory, settingsFor, silent } from '../support/database.ts';

const guild = demoGuild();
const [person] = guild.people;
let discord: StandIn;

beforeAll(async () => {
  discord = await StandIn.start();
  discord.addGuild(guild);
});
afterAll(() => discord.close());

const connection = () => ({ DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl });

async function closedPort() {
  const { origin, close } = await listenOnLoopback(0);
  await close();
  return new URL(origin).port;
}

test('the bot logs in and plays; after kill -9, `player` and `audit` find what it answered', async () => {
  const location = await freshLocation();
  const settings = { ...settingsFor(location), CATALOG: examplePath('three-boxes') };
  const bot = start({ ...settings, ...connection() });
  const invite = new URL((await bot.printed(/https:\/\/discord\.com\S+/))[0]);
  expect(invite.searchParams.get('scope')).toBe('bot applications.commands');
  expect(new PermissionsBitField(invite.searchParams.get('permissions')).toArray()).toContain('ManageRoles');
  for (const [path, options] of [
    ['buy', { item: 'raven', quantity: 2 }],
    ['checkout', {}],
  ]) {
    const exchange = discord.perform(guild, person, { type: 'command', path, options });
    await expect
      .poll(() => discord.messages.find([...exchange.messageIds][0])?.isLoading, { timeout: 20_000 })
      .toBe(false);
  }
  if (!onPostgres)
    expect(await ravenbox(['audit'], settings)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('Stop it first'),
    });
  await bot.stop('SIGKILL');

  const player = await ravenbox(['player', '--guild', guild.id, '--user', person.id], settings);
  expect(JSON.parse(player.stdout).holdings).toEqual({ cash: '44.00', raven: '2' });
  expect(player.stdout).not.toContain('secret');
  expect(JSON.parse((await ravenbox(['audit', '--json'], settings)).stdout)).toMatchObject({
    ok: true,
    holdings: 2,
    entries: 3,
  });

  const { db, close } = await openDatabase(location, silent);
  await db.execute(sql`update holdings set quantity = 3 where asset = 'raven'`);
  await close();
  const audit = await ravenbox(['audit'], settings);
  expect(audit).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('holds 3 smallest units of raven, the ledger gives 2'),
  });
});

test.each([
  [
    'a bad token',
    async () => ({ ...settingsFor(await freshLocation()), DISCORD_TOKEN: 'wrong' }),
    'did not accept DISCORD_TOKEN',
  ],
  [
    'an unreachable database',
    async () => ({ DATABASE_URL: `postgres://u:hunter2@127.0.0.1:${await closedPort()}/x` }),
    'Check DATABASE_URL',
  ],
  ['a missing catalog', async () => ({ CATALOG: 'nowhere.yaml' }), 'Cannot read nowhere.yaml'],
  ['a bad setting', async () => ({ PORT: 'eighty' }), 'PORT must be a port number'],
])('%s gets one clear line and a non-zero exit', async (_fault, settings, message) => {
  const { code, stdout, stderr } = await start({ ...connection(), ...(await settings()) }).exited;
  expect([code, stdout, stderr.trim().split('\n')]).toEqual([1, '', [expect.stringContaining(message)]]);
  expect(stderr).not.toContain('hunter2');
});

test.skipIf(onPostgres)(
  'with no token it runs the playground, apart from real data and for its own page only',
  async () => {
    const DATA_DIR = scratchDirectory();
    const playground = start({
      DATA_DIR,
      PORT: '0',
      DISCORD_TOKEN: '',
      DATABASE_URL: `postgres://127.0.0.1:${await closedPort()}/x`,
    });
    const [url] = await playground.printed(/http:\/\/127\.0\.0\.1:\d+/);
    const status = (headers) =>
      new Promise((resolve) => get(url, { headers }, (response) => resolve(response.resume().statusCode)));

    expect(await status({})).toBe(200);
    expect(await status({ origin: 'https://example.com' })).toBe(403);
    expect(await status({ host: 'example.com' })).toBe(403);
    expect(['playground/pglite', 'pglite'].map((path) => existsSync(join(DATA_DIR, path)))).toEqual([true, false]);
    expect(await playground.stop()).toMatchObject({ code: 0, stderr: '' });
  },
);

// On Windows, a signal sent by another process kills at once.
test.skipIf(process.platform === 'win32')('closing its terminal stops the bot cleanly', async () => {
  const bot = start({ ...settingsFor(await freshLocation()), ...connection() });
  await bot.printed(/Logged in/);
  expect(await bot.stop('SIGHUP')).toMatchObject({ code: 0, stderr: expect.stringContaining('Stopped') });
});
