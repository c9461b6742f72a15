import { setTimeout } from 'node:timers/promises';
import { parse } from 'discord-markdown-parser';
import { sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { Game } from '../../src/engine/game/game.ts';
import { luckOf } from '../../src/engine/game/luck.ts';
import { defineOperation } from '../../src/engine/ledger/operation.ts';
import { Bundle } from '../../src/kernel/bundle.ts';
import { useBot } from '../support/bot.ts';
import { example } from '../support/catalogs.ts';

const bot = useBot();

test("only its owner can use a message's buttons", async () => {
  const ana = await bot.player();
  const ben = ana.server.join('Ben');
  await Promise.all([ana.give({ raven: 2 }), ben.give({ raven: 2 })]);
  const refusal = await (await ana.run('open', { box: 'raven' })).press('Open again', ben);
  expect([refusal.text, refusal.message.onlyFor]).toEqual([
    expect.stringContaining('belong to another player'),
    ben.id,
  ]);
  expect([(await ana.holdings()).raven, (await ben.holdings()).raven]).toEqual([1, 2]);
});

test('buttons work after a restart', async () => {
  const ana = await bot.player();
  const cart = await ana.run('buy', { item: 'raven' });
  await bot.restart();
  const receipt = await cart.press('Checkout');
  await bot.restart();
  await receipt.press('Open all');
  expect(await ana.itemCount()).toBe(3);
});

test.each([
  'nonsense',
  '0:checkout:ME:0:1',
  '1:gone:ME:0',
  '1:checkout:ME:0:x',
  '1:open-again:ME:0:999',
  '1:open-again:ME:0:1',
])('the unknown button %s gets a polite, current view', async (customId) => {
  const ana = await bot.player();
  const { message } = await ana.run('shop');
  const reply = await ana.perform({ type: 'press', message, customId: customId.replace('ME', ana.id) });
  expect(reply.text).toMatch(/out of date.*\$50\.00/s);
});

test('a failure midway through opening 373 boxes opens none, and its reference matches a log line', async () => {
  const ana = await bot.player();
  await ana.give({ raven: 373 });
  const { db } = bot.game;
  const rule = `guild_id <> '${ana.server.id}' or asset <> 'third-eye'`;
  await db.execute(sql.raw(`alter table holdings add constraint broken check (${rule}) not valid`));
  const failed = await ana.run('open', { box: 'raven', count: 373 });
  await db.execute(sql`alter table holdings drop constraint broken`);

  const [line] = bot.logged.splice(0);
  expect(failed.text).toContain(`\`${line.reference}\``);
  expect(JSON.stringify(line)).not.toContain(luckOf(await ana.state()).secret);
  expect(await ana.holdings()).toEqual({ cash: 5000, raven: 373 });
  await ana.run('open', { box: 'raven', count: 373 });
  expect(await ana.itemCount()).toBe(1119);
});

test('a commit that throws after it has happened is found by its key, not repeated', async () => {
  const ana = await bot.player();
  await ana.state();
  const db = Object.create(bot.game.db);
  db.transaction = async (work) => {
    await bot.game.db.transaction(work);
    throw new Error('The connection dropped');
  };
  const game = new Game({ db, clock: bot.game.clock, entropy: bot.game.entropy, hooks: [] });
  const decide = () => ({ gain: Bundle.of('raven', 1), outcome: 'paid', writes: [async () => {}] });
  expect((await game.act(ana.actor, { kind: defineOperation('gift', 'none'), decide })).operation.outcome).toBe('paid');
  expect((await ana.holdings()).raven).toBe(1);
});

test('when the database takes 4 s, each answer is acknowledged in time and then reaches its audience', async () => {
  const ana = await bot.player();
  const [ben, cy] = [ana.server.join('Ben'), ana.server.join('Cy')];
  await ana.give({ raven: 1 });
  const cart = await cy.run('buy', { item: 'raven' });
  await new Promise((resolve) => {
    void bot.game.db.transaction(async (tx) => {
      await tx.execute(sql`lock table accounts`);
      resolve();
      await setTimeout(4000);
    });
  });

  const startedAt = Date.now();
  const [opening, refusal, receipt, suggestions] = await Promise.all([
    ana.run('open', { box: 'raven' }),
    ben.run('open', { box: 'raven' }),
    cart.press('Checkout'),
    ana.suggest('buy', 'item', ''),
  ]);
  expect(Date.now() - startedAt).toBeGreaterThan(3500);
  expect([opening.isPublic, opening.text]).toEqual([true, expect.stringContaining('Ana opened The Raven')]);
  expect([refusal.messages.length, refusal.isPublic, refusal.text]).toEqual([
    1,
    false,
    expect.stringContaining('You have no'),
  ]);
  expect([receipt.message.id, receipt.text]).toEqual([cart.message.id, expect.stringContaining('Thank you, Cy!')]);
  expect(suggestions).toEqual([]);
  expect((await ana.run('history')).text).toContain('Opened The Raven');
});

test.each(['`@everyone`', '[x](https://example.com)', '<@500000000000000001> **b** ||s||', '# h -# s > q'])(
  'a player and a box named %s are shown as typed, with no ping and no link',
  async (name) => {
    const bodies = [];
    const listen = ({ body }) => bodies.push(body.data ?? body);
    const server = await bot.server(example('three-boxes', (data) => Object.assign(data.boxes[0], { name })));
    bot.discord.on('call', listen);
    const receipt = await server.join(name).buy({ geegee: 1 });
    bot.discord.off('call', listen);

    const leaves = (nodes) => nodes.flatMap((node) => (node.type === 'strong' ? leaves(node.content) : node));
    const shown = leaves(parse(receipt.message.embeds[0].description, 'extended'))
      .map((node) => (node.type === 'text' ? node.content : `⟦${node.type}⟧`))
      .join('');
    expect(shown).toContain(`Thank you, ${name}!`);
    expect(shown).toContain(`1 × ${name} at`);
    expect(bodies.map((body) => body.allowed_mentions)).toEqual([{ parse: [] }, { parse: [] }]);
  },
);
