import { once } from 'node:events';
import { afterAll, afterEach, beforeAll, expect, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { demoGuild } from '../../src/playground/demo-guild.ts';
import { StandIn } from '../../src/playground/standin/standin.ts';

const guild = demoGuild();
let discord: StandIn;

async function call(method, path, body) {
  const headers = { authorization: `Bot ${discord.token}` };
  const response = await fetch(`${discord.apiUrl}/v10${path}`, { method, headers, body: JSON.stringify(body) });
  return response.ok ? 'accepted' : (await response.json()).code;
}

async function identify(intents) {
  const socket = new WebSocket(discord.gatewayUrl);
  await once(socket, 'message');
  socket.send(JSON.stringify({ op: 2, d: { token: discord.token, intents } }));
  return socket;
}

function interaction() {
  const { id, token } = discord.perform(guild, guild.people[0], { type: 'command', path: 'ping', options: {} });
  return {
    answer: (type, data) => call('POST', `/interactions/${id}/${token}/callback`, { type, data }),
    edit: (data) => call('PATCH', `/webhooks/1/${token}/messages/%40original`, data),
  };
}

beforeAll(async () => {
  discord = await StandIn.start();
  await once(await identify(1), 'message');
  await call('PUT', '/applications/1/commands', [{ name: 'ping', description: 'Ping' }]);
});
afterEach(() => vi.useRealTimers());
afterAll(() => discord.close());

const button = (id) => ({ type: 2, style: 1, label: 'Go', custom_id: id });
const select = (...values) => ({
  type: 3,
  custom_id: 'pick',
  options: values.map((value) => ({ label: value, value })),
});
const row = (...components) => ({ type: 1, components });
const letters = (count) => [...'abcdefghijklmnopqrstuvwxyz'].slice(0, count);

test('a message at the limits is accepted', async () => {
  const embeds = [{ description: '🐦'.repeat(4096) }, { description: 'x'.repeat(1904) }];
  const components = [row(select(...letters(25))), row(...letters(5).map(button))];
  expect(await interaction().answer(4, { content: 'x'.repeat(2000), embeds, components })).toBe('accepted');
});

test.each([
  ['2,001 characters', { content: 'x'.repeat(2001) }],
  [
    '6,001 characters over its embeds',
    { embeds: [{ description: 'x'.repeat(4000) }, { description: 'x'.repeat(2001) }] },
  ],
  ['an empty field', { embeds: [{ fields: [{ name: 'a', value: '' }] }] }],
  ['a sixth row', { components: letters(6).map((id) => row(button(id))) }],
  ['a sixth button', { components: [row(...letters(6).map(button))] }],
  ['a repeated custom id', { components: [row(button('a')), row(button('a'))] }],
  ['a custom id of 101', { components: [row(button('x'.repeat(101)))] }],
  ['a select that shares its row', { components: [row(select('a'), button('b'))] }],
  ['26 options', { components: [row(select(...letters(26)))] }],
  ['a repeated option', { components: [row(select('a', 'a'))] }],
  ['an emoji that is none', { components: [row({ ...button('a'), emoji: { name: '★' } })] }],
  ['a dangling attachment', { embeds: [{ image: { url: 'attachment://gone.png' } }] }],
])('a message with %s is refused', async (_fault, data) => {
  expect(await interaction().answer(4, data)).toBe(50035);
});

test('an interaction takes one acknowledgement, of a kind that suits it, before any edit', async () => {
  const { answer, edit } = interaction();
  expect(await edit({ content: 'early' })).toBe(10015);
  expect(await answer(7, { content: 'no message to update' })).toBe(50035);
  expect(await answer(4, {})).toBe(50006);
  expect(await answer(5)).toBe('accepted');
  expect(await answer(4, { content: 'again' })).toBe(40060);
  expect(await edit({ content: 'done' })).toBe('accepted');
});

test('it must be acknowledged within 3 s, and its token lasts 15 minutes', async () => {
  const [late, prompt] = [interaction(), interaction()];
  await prompt.answer(5);
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 3001 });
  expect(await late.answer(5)).toBe(10062);
  vi.setSystemTime(Date.now() + 15 * 60_000);
  expect(await prompt.edit({ content: 'too late' })).toBe(50027);
});

const option = (name, required) => ({ type: 3, name, description: 'x', required });

test.each([
  ['a capital letter', { name: 'Shop' }],
  ['a required option after an optional one', { options: [option('a', false), option('b', true)] }],
  ['two options of one name', { options: [option('a'), option('a')] }],
  ['a description of 101', { description: 'x'.repeat(101) }],
])('a command with %s is refused', async (_fault, change) => {
  expect(await call('PUT', '/applications/1/commands', [{ name: 'shop', description: 'x', ...change }])).toBe(50035);
});

test('a privileged intent closes the gateway, and a web page cannot open it', async () => {
  expect((await once(await identify(1 << 15), 'close'))[0]).toBe(4014);
  const [error] = await once(new WebSocket(discord.gatewayUrl, { origin: 'https://example.com' }), 'error');
  expect(error.message).toContain('401');
});
