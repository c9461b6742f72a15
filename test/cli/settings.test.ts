import { afterEach, expect, test, vi } from 'vitest';
import { loadConfig } from '../../src/platform/config.ts';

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
  [{ METRICS_PORT: 'on' }, 'METRICS_PORT must be a port number'],
  [{ DATABASE_TIMEOUT_SECONDS: '30s' }, 'DATABASE_TIMEOUT_SECONDS must be a whole number'],
])('%j is refused with its cause', (settings, message) => {
  expect(() => configWith(settings)).toThrow(message);
});
