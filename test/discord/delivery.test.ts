import { InteractionResponseType, PermissionsBitField } from 'discord.js';
import { expect, test } from 'vitest';
import { inviteUrlOf } from '../../src/discord/client/invite.ts';
import { defineCommand } from '../../src/discord/command.ts';
import { useBot } from '../support/bot.ts';
import { curios } from '../support/curios.ts';
import { FEATURES } from '../support/features.ts';
import { pickIn, traders } from '../support/trade.ts';

const upload = (name, bytes) =>
  defineCommand({
    name,
    description: 'Sends a file',
    run: async () => ({ embeds: [{ title: 'Here' }], files: [{ name: 'a.txt', data: Buffer.alloc(bytes) }] }),
  });
const bot = useBot({ features: [...FEATURES, { commands: [upload('small', 100), upload('large', 1_000_000)] }] });

test.each([
  ['an image', /example\.com/],
  ['an emoji', /💍/],
])('a paid result is shown without %s that Discord rejects', async (_what, rejected) => {
  const shop = curios(({ items }) => Object.assign(items[0], { image: 'https://example.com/ring.png', emoji: '💍' }));
  const ana = await bot.player(shop);
  bot.discord.messages.rejected = rejected;
  const result = (await ana.run('open', { box: 'pool' })).text;
  const card = await (await ana.run('inventory')).pick('Ring');
  expect([result, card.text]).toEqual([expect.stringContaining('Ring'), expect.stringContaining('Sells for')]);
  expect(await ana.holdings()).toMatchObject({ cash: 19_200, ring: 1 });
  expect(bot.refusals.splice(0).length).toBeGreaterThan(0);
});

test.each([
  ['small', InteractionResponseType.ChannelMessageWithSource, 100],
  ['large', InteractionResponseType.DeferredChannelMessageWithSource, 1_000_000],
])('a %s file is acknowledged first only if its upload could be slow', async (command, type, bytes) => {
  const ana = await bot.player();
  const first = new Promise((resolve) => bot.discord.once('call', resolve));
  const reply = await ana.run(command);
  expect([(await first).body.type, reply.file().length, reply.isPublic]).toEqual([type, bytes, false]);
});

test('an entry can be picked again after its form was cancelled', async () => {
  const { ana, offer } = await traders(bot);
  const shown = await offer();
  await pickIn(shown, 'offered', 'Type a name…', ana);
  expect((await pickIn(shown, 'offered', 'Type a name…', ana)).exchange.modal).toBeDefined();
});

test('an entry can be picked again after a refusal', async () => {
  const ana = await bot.player(curios());
  await ana.give({ crate: 1 });
  const boxes = await ana.run('open');
  await ana.spend({ crate: 1 });
  expect((await boxes.pick('Crate')).text).toContain('You have none');
  await ana.give({ crate: 1 });
  expect((await boxes.pick('Crate')).text).toContain('Ring');
});

test('the invite link asks for external emoji', () => {
  const asked = new PermissionsBitField(BigInt(new URL(inviteUrlOf('1')).searchParams.get('permissions')));
  expect(asked.toArray()).toContain('UseExternalEmojis');
});
