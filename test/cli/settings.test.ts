import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { loadConfig } from '../../src/platform/config.ts';
import { scratchDirectory } from '../support/database.ts';

afterEach(() => void vi.unstubAllEnvs());

function configWith(settings) {
  const blanks = { SHARDS: '', SHARD_COUNT: '', METRICS_PORT: '', METRICS_HOST: '' };
  for (const [name, value] of Object.entries({ DISCORD_TOKEN: 'token', ...blanks, ...settings }))
    vi.stubEnv(name, value);
  return loadConfig();
}

test.each([
  [{}, undefined],
  [{ SHARD_COUNT: '3' }, { ids: [0, 1, 2], count: 3 }],
  [
    { SHARDS: ' 3, 1,3 ', SHARD_COUNT: '4' },
    { ids: [3, 1], count: 4 },
  ],
])('the shards of %j are %j', (settings, shards) => {
  expect(configWith(settings).discord.shards).toEqual(shards);
});

test.each([
  [{ METRICS_HOST: '0.0.0.0' }, undefined],
  [{ METRICS_PORT: '9464' }, { host: '127.0.0.1', port: 9464 }],
  [
    { METRICS_PORT: '0', METRICS_HOST: '::1' },
    { host: '::1', port: 0 },
  ],
])('monitoring with %j is at %j', (settings, address) => {
  expect(configWith(settings).monitoring).toEqual(address);
});

test.each([
  [{ SHARDS: '0' }, 'SHARDS needs SHARD_COUNT'],
  [{ SHARDS: '1,2', SHARD_COUNT: '2' }, 'SHARDS must be from 0 to 1'],
  [{ SHARDS: '0-3', SHARD_COUNT: '4' }, 'SHARDS must be shard numbers separated by commas'],
  [{ SHARD_COUNT: '0' }, 'SHARD_COUNT must be a whole number'],
  [{ DATABASE_URL: 'postgres://localhost/x?connection_limit=0' }, 'connection_limit in DATABASE_URL must be'],
  [{ METRICS_PORT: 'on' }, 'METRICS_PORT must be a port number'],
  [{ DATABASE_TIMEOUT_SECONDS: '30s' }, 'DATABASE_TIMEOUT_SECONDS must be a whole number'],
])('%j is refused with its cause', (settings, message) => {
  expect(() => configWith(settings)).toThrow(message);
});

function configFromFile(bytes) {
  const DOTENV_PATH = join(scratchDirectory(), '.env');
  writeFileSync(DOTENV_PATH, bytes);
  return configWith({ DOTENV_PATH, CATALOG: undefined, DATABASE_URL: undefined });
}

test.each([
  ['UTF-16', Buffer.from('\uFEFFCATALOG=a.yaml\r\n', 'utf16le')],
  ['big-endian UTF-16', Buffer.from('\uFEFFCATALOG=a.yaml\r\n', 'utf16le').swap16()],
  ['UTF-8 with UTF-16 appended', Buffer.concat([Buffer.from('PORT=1\n'), Buffer.from('CATALOG=a.yaml', 'utf16le')])],
  ['Latin-1', Buffer.from('CATALOG=café.yaml', 'latin1')],
])('a .env in %s is refused', (_encoding, bytes) => {
  expect(() => configFromFile(bytes)).toThrow('Save it as UTF-8');
});

test('a .env in UTF-8 with a byte-order mark and CRLF is read', () => {
  expect(configFromFile('\uFEFFCATALOG=café.yaml\r\nDATABASE_URL=postgres://localhost/x\r\n')).toMatchObject({
    catalogPath: 'café.yaml',
    database: { url: 'postgres://localhost/x' },
  });
});

test.each(['#', '/', '?'])('a password with %s gets the remedy, and is not quoted', (sign) => {
  const DATABASE_URL = `postgres://u:hunter2${sign}hunter2@localhost/x`;
  for (const load of [() => configWith({ DATABASE_URL }), () => configFromFile(`DATABASE_URL=${DATABASE_URL}`)]) {
    expect(load).toThrow(`${sign} as ${encodeURIComponent(sign)}`);
    expect(load).not.toThrow('hunter2');
  }
});

test.each([
  ['postgres://u:p@localhost/x?pgbouncer=true&connection_limit=3', 'postgres://u:p@localhost/x?prepare=false&max=3'],
  ['postgres://u:p@localhost/x?max=5&connection_limit=3&schema=public', 'postgres://u:p@localhost/x?max=5'],
  ['postgresql://u:p@/x?host=/run/db', 'postgresql://u:p@/x?host=%2Frun%2Fdb'],
])('%s reaches the driver as %s', (DATABASE_URL, url) => {
  expect(configWith({ DATABASE_URL }).database).toEqual({ url });
});
