import { text } from 'node:stream/consumers';
import { DiscordAPIError, HTTPError, REST, Routes } from 'discord.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { TwoLaneRest } from '../../src/discord/client/rest.ts';
import { listenOnLoopback } from '../../src/playground/loopback.ts';

const ID = '100000000000000001';
const JSON_TYPE = { 'content-type': 'application/json' };
const CALLBACK = Routes.interactionCallback(ID, 'token');

async function restOn(serve, options = {}) {
  const { server, origin, close } = await listenOnLoopback(0);
  onTestFinished(close);
  server.on('request', serve);
  return new TwoLaneRest({ api: origin, ...options }).setToken('token');
}

test("interactions' edits are not paced and leave no handlers, while other requests are still paced", async () => {
  const serve = (_request, response) => response.writeHead(200, JSON_TYPE).end('{}');
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  const rest = await restOn(serve, { rejectOnRateLimit: () => true });
  const sixty = (request) => Promise.all(Array.from({ length: 60 }, (_, index) => request(`token-${index}`)));

  await sixty((token) => rest.patch(Routes.webhookMessage(ID, token), { auth: false }));
  expect(rest.interactionLane.handlers.size).toBe(60);
  vi.advanceTimersByTime(5_000);
  expect(rest.interactionLane.handlers.size + rest.handlers.size).toBe(0);

  await expect(sixty(() => rest.post(Routes.channelMessages(ID)))).rejects.toMatchObject({ global: true });
});

test('an answer keeps its query and body, and a response in many pieces arrives whole', async () => {
  const rest = await restOn(async (request, response) => {
    const echo = Buffer.from(JSON.stringify({ url: request.url, body: JSON.parse(await text(request)) }));
    response.writeHead(200, JSON_TYPE);
    for (let start = 0; start < echo.length; start += 1_001) response.write(echo.subarray(start, start + 1_001));
    response.end();
  });
  const body = { content: '🐦‍⬛'.repeat(20_000) };
  const query = new URLSearchParams({ with_response: 'true' });
  expect(await rest.post(CALLBACK, { auth: false, body, query })).toEqual({
    url: `/v10${CALLBACK}?with_response=true`,
    body,
  });
});

test('an answer that Discord sits on is given up at the time limit, and sent again', async () => {
  let requests = 0;
  const rest = await restOn((_request, response) => ++requests > 1 && response.writeHead(204).end(), { timeout: 200 });
  await rest.post(CALLBACK, { auth: false, body: {} });
  expect(requests).toBe(2);
});

test('a first answer is sent as discord.js would send it', async () => {
  const seen = [];
  const serve = async (request, response) => {
    seen.push({ path: request.url.split('?')[0], headers: request.headers, body: await text(request) });
    response.writeHead(204).end();
  };
  const rest = await restOn(serve);
  const data = { auth: false, body: { type: 4, data: { content: '🐦‍⬛' } } };
  await rest.post(CALLBACK, data);
  await new REST(rest.options).post(CALLBACK, data);
  expect(seen[0]).toEqual(seen[1]);
});

test('a first answer waits out a rate limit', async () => {
  const arrivalsMs = [];
  const rest = await restOn((_request, response) => {
    const isLimited = arrivalsMs.push(performance.now()) === 1;
    response.writeHead(isLimited ? 429 : 204, { 'retry-after': '0.3' }).end();
  });
  await rest.post(CALLBACK, { auth: false, body: {} });
  expect(arrivalsMs).toHaveLength(2);
  expect(arrivalsMs[1] - arrivalsMs[0]).toBeGreaterThan(290);
});

test.each([
  ["Discord's refusal", 404, JSON_TYPE, DiscordAPIError, { code: 10_062, message: 'Unknown interaction' }, 1],
  ["Discord's own failure", 500, JSON_TYPE, HTTPError, { status: 500 }, 4],
  ["a proxy's page", 403, { 'content-type': 'text/html' }, DiscordAPIError, { status: 403 }, 4],
])('a first answer that meets %s fails with an error of discord.js', async (_, status, headers, kind, facts, tries) => {
  let requests = 0;
  const rest = await restOn((_request, response) => {
    requests++;
    response.writeHead(status, headers).end('{"code":10062,"message":"Unknown interaction"}');
  });
  const error = await rest.post(CALLBACK, { auth: false, body: {} }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(kind);
  expect(error).toMatchObject(facts);
  expect(requests).toBe(tries);
});
