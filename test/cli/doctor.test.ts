import { mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { checkNode } from '../../src/cli/doctor/installation.ts';
import { judgeFreeSpace } from '../../src/cli/doctor/storage.ts';
import { openDatabase } from '../../src/platform/db/open.ts';
import { demoGuild } from '../../src/playground/demo-guild.ts';
import { listenOnLoopback } from '../../src/playground/loopback.ts';
import { BOT_ROLE } from '../../src/playground/standin/payloads.ts';
import { StandIn } from '../../src/playground/standin/standin.ts';
import { ravenbox, start } from '../support/cli.ts';
import { freshDirectory, scratchDirectory, silent } from '../support/database.ts';

async function doctor(settings) {
  const { code, stdout, stderr } = await ravenbox(['doctor', '--json'], settings);
  const { ok, checks } = JSON.parse(stdout);
  expect(code).toBe(ok ? 0 : 1);
  const said = Object.fromEntries(checks.map(({ name, status, message }) => [name, `${status}: ${message}`]));
  return { ok, said, printed: stdout + stderr };
}

async function standIn() {
  const discord = await StandIn.start();
  onTestFinished(() => discord.close());
  return { discord, login: { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl } };
}

/** Settings for a Discord that gives every request the same answer. */
async function discordThat(answer) {
  const { server, origin, close } = await listenOnLoopback(0);
  onTestFinished(close);
  server.on('request', answer);
  return { DISCORD_TOKEN: 'token', DISCORD_API_URL: origin };
}

const JSON_TYPE = { 'content-type': 'application/json' };

test('a fresh installation passes, and nothing is made', async () => {
  const folder = scratchDirectory();
  const { code, stdout } = await ravenbox(['doctor'], { DATA_DIR: join(folder, 'a', 'b') });
  expect([code, readdirSync(folder)]).toEqual([0, []]);
  expect(stdout).toMatch(/^ok +database +The embedded database will be made.*^ok +fonts.*^skipped +login/ms);
});

test('an embedded database is left untouched, and one in use is no failure', async () => {
  const { directory } = freshDirectory();
  await (await openDatabase({ directory }, silent)).close();
  const times = () =>
    readdirSync(directory, { recursive: true }).map((name) => statSync(join(directory, name)).mtimeMs);
  const before = times();
  expect((await doctor({ DATA_DIR: directory })).said.database).toMatch(/^ok: The embedded database is in/);
  expect(times()).toEqual(before);
  const { close } = await openDatabase({ directory }, silent);
  onTestFinished(close);
  expect((await doctor({ DATA_DIR: directory })).ok).toBe(true);
});

test('it reads every page of servers with no gateway, and names the permissions that one lacks', async () => {
  const { discord, login } = await standIn();
  expect((await doctor(login)).said.permissions).toMatch(/^warning: .*no server.*oauth2/);
  for (let id = 1; id <= 201; id++) discord.addGuild({ ...demoGuild(), id: String(id) });
  expect((await doctor(login)).said.permissions).toBe('ok: The bot has its permissions in 201 servers.');
  discord.saveRole(discord.guilds[200], { ...BOT_ROLE, managesRoles: false });
  const calls = new Set();
  discord.on('call', ({ method, path }) => calls.add(`${method} ${path}`));
  const { said } = await doctor(login);
  expect(said.login).toBe('ok: Discord knows the token, as Ravenbox.');
  expect(said.permissions).toMatch(/^warning: .* 1 of 201 servers:\n201 lacks ManageRoles\n.*oauth2/);
  expect([...calls]).toEqual(['GET /applications/@me', 'GET /users/@me/guilds']);
});

test('it goes on after each failure', async () => {
  const DATA_DIR = scratchDirectory();
  mkdirSync(join(DATA_DIR, 'pglite'));
  const { login } = await standIn();
  const broken = { DATA_DIR, CATALOG: 'nowhere.yaml', NAPI_RS_NATIVE_LIBRARY_PATH: 'missing.node' };
  expect(await doctor({ ...login, ...broken, DISCORD_TOKEN: 'wrong' })).toMatchObject({
    ok: false,
    said: {
      catalog: expect.stringMatching(/^failed: .*Check CATALOG/),
      database: expect.stringMatching(/^failed: .*restore a backup/),
      disk: expect.stringContaining('MB free'),
      fonts: expect.stringMatching(/^failed: .*Install the dependencies again/),
      login: expect.stringMatching(/^failed: Discord did not accept DISCORD_TOKEN/),
      permissions: expect.stringMatching(/^skipped/),
    },
  });
  const { said } = await doctor({ PORT: 'eighty' });
  expect([said.settings, said.database, said.fonts].join()).toMatch(/^failed: PORT must.*,skipped.*,ok/);
});

test('an application whose interactions go to a URL fails', async () => {
  const application = { id: '1', name: 'Old', interactions_endpoint_url: 'https://example.com' };
  const settings = await discordThat(({ url }, response) =>
    response.writeHead(200, JSON_TYPE).end(JSON.stringify(url.includes('guilds') ? [] : application)),
  );
  expect((await doctor(settings)).said.login).toMatch(/^failed: .*Clear the Interactions Endpoint URL/);
});

test.each([
  [{ 'retry-after': '3600', 'x-ratelimit-scope': 'user' }, /for 3600 s\. This bot has asked too often/],
  [{ 'retry-after': '900', 'x-ratelimit-scope': 'global', 'x-ratelimit-global': 'true' }, /for 900 s\. This bot/],
  [{ 'retry-after': '3600' }, /for 3600 s\. This machine's IP address is blocked/],
  [{}, /names no time.*IP address/],
])('a 429 with %j is explained by the doctor and at login', async (headers, explanation) => {
  const settings = await discordThat((_request, response) => response.writeHead(429, headers).end());
  expect((await doctor(settings)).said.login).toMatch(explanation);
  const bot = start({ ...settings, DATA_DIR: freshDirectory().directory });
  await expect.poll(() => bot.output.stderr, { timeout: 60_000 }).toMatch(explanation);
  if (headers['retry-after']) expect(JSON.parse(bot.output.stderr).waitSeconds).toBe(Number(headers['retry-after']));
  else expect((await bot.exited).code).toBe(1);
});

test('no secret is printed, wherever it is planted', async () => {
  const { discord, login } = await standIn();
  const echo = await discordThat(({ headers }, response) =>
    response.writeHead(400, JSON_TYPE).end(JSON.stringify({ code: 0, message: headers.authorization })),
  );
  const closed = await listenOnLoopback(0);
  await closed.close();
  const { host, port } = new URL(closed.origin);
  const CATALOG = join(scratchDirectory(), 'not-a-catalog');
  writeFileSync(CATALOG, 'hunter2: [hunter2');
  const plantings = [
    { ...login, CATALOG, DATABASE_URL: `postgres://u:hunter2@${host}/x?password=hunter2`, PGPASSWORD: 'hunter2' },
    // The password begins with digits and a slash, which read as a port.
    { ...echo, DISCORD_TOKEN: 'hunter2', DATABASE_URL: `postgres://${host}/hunter2@localhost/x` },
    { ...login, DISCORD_TOKEN: 'hunter2\nhunter2' },
    { DISCORD_TOKEN: 'hunter2', DISCORD_API_URL: `http://u:hunter2@${host}/hunter2` },
    { DATABASE_URL: `postgres://u:hunter2#hunter2@${host}/x`, DISCORD_API_URL: 'hunter2', LOG_LEVEL: 'hunter2' },
  ];
  for (const settings of plantings) {
    const { ok, printed } = await doctor(settings);
    expect(ok).toBe(false);
    expect(printed).not.toMatch(new RegExp(`hunter2|${discord.token}|:${port}`));
  }
});

test.each([
  ['failed', ['18.20.0', '20.18.3']],
  ['ok', ['20.19.0', '22.1.0', '24.15.0', '24.20.0', '26.6.0']],
  ['warning', ['24.16.0', '24.19.1', '26.0.0', '26.5.0']],
])('Node.js is %s at %j', (status, versions) => {
  expect(versions.filter((version) => checkNode(version).status !== status)).toEqual([]);
});

test('a nearly full disk is a warning, and then a failure', () => {
  expect([500, 499, 100, 99].map((free) => judgeFreeSpace(free).status)).toEqual([
    'ok',
    'warning',
    'warning',
    'failed',
  ]);
});
