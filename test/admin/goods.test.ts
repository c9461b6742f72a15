import { expect, test } from 'vitest';
import { withLock } from '../../src/engine/game/locks.ts';
import { defineOperation } from '../../src/engine/ledger/operation.ts';
import { BOT } from '../../src/playground/standin/payloads.ts';
import { adminShop, deliverTwice } from '../support/admin.ts';
import { useBot } from '../support/bot.ts';
import { example } from '../support/catalogs.ts';
import { offerAt } from '../support/deal.ts';

const bot = useBot({ instances: 2 });

test('grant and take move exact amounts, and the player sees both in their history', async () => {
  const { ana, grant, take } = await adminShop(bot);
  expect((await grant('Cash', '7.99')).text).toContain('They now have $57.99');
  await grant('cash', '$1,200.07');
  await grant('the raven', '3');
  expect((await take('raven', '1')).text).toContain('Took The Raven from Ana');
  expect(await ana.holdings()).toEqual({ cash: 125_806, raven: 2 });
  expect((await ana.run('history')).text).toMatch(/An admin took The Raven[\s\S]*An admin granted \$7\.99/);
});

test('a mistaken grant or take changes nothing, is not recorded, and says what to do', async () => {
  const { boss, ana, grant, take } = await adminShop(bot);
  expect((await take('cash', '1')).text).toContain('has not played here yet');
  await ana.run('balance');
  for (const amount of ['0', '-5', '1e9', '7.999', '7,9,9', 'lots']) {
    expect((await grant('cash', amount)).text).toContain('at most 2 decimals');
  }
  expect((await grant('raven', '1.5')).text).toContain('a whole number above 0');
  expect((await grant('cash', '9'.repeat(20))).text).toContain('limit of 10^15');
  expect((await grant('rav', '1')).text).toContain('Which item or currency did you mean');
  expect((await grant('cash', '1', BOT)).text).toContain('Bots do not play');
  expect((await take('cash', '50.01')).text).toContain('has $50.00, so nothing was taken');
  expect((await take('raven', '1')).text).toContain('has 0 × The Raven, so nothing was taken');
  expect(await ana.holdings()).toEqual({ cash: 5000 });
  expect((await boss.run('admin audit')).text).toContain('None yet');
});

test('a grant stops at a full holding, one pet and the top level, but not at slots', async () => {
  const { ana, grant } = await adminShop(bot, example('adventurer'));
  await grant('gold', String(10 ** 15 - 500));
  expect((await grant('gold', '1')).text).toContain('limited to 10^15');
  await grant('magpie', '1');
  expect((await grant('magpie', '1')).text).toContain('owned only once');
  expect((await grant('satchel', '3')).text).toContain('top level is 2');
  for (const item of ['sword', 'bow']) await grant(item, '1');
  expect((await grant('satchel', '2')).text).toContain('Satchel at level 2');
  expect(await ana.holdings()).toEqual({ gold: 10 ** 15, potion: 1, magpie: 1, satchel: 2, sword: 1, bow: 1 });
});

test('take suggests what the player has, and reaches a locked item', async () => {
  const { boss, ana, take } = await adminShop(bot, example('adventurer'));
  const lock = (player) => ({ state: withLock(player, 'potion', true), outcome: null });
  await bot.game.act(ana.actor, { kind: defineOperation('test-lock'), decide: lock });
  const suggestions = await boss.suggest('admin take', 'item', '', { user: ana.id });
  expect(suggestions.map(({ name }) => name).sort()).toEqual(['Early Bird Potion · has 1', 'Gold · has 500 Gold']);
  await take('potion', '1');
  expect(await ana.holdings()).toEqual({ gold: 500 });
});

test('a grant or an undo delivered twice acts, and is recorded, once', async () => {
  const { boss, ana, referenceTo } = await adminShop(bot);
  await deliverTwice(boss, 'admin grant', { user: ana.id, item: 'cash', amount: '5' });
  expect(await ana.holdings()).toEqual({ cash: 5500 });
  expect((await deliverTwice(boss, 'admin undo', { operation: await referenceTo('granted') })).text).toContain(
    'Undid #2',
  );
  expect(await ana.holdings()).toEqual({ cash: 5000 });
  expect((await boss.run('admin audit')).text.match(/granted|undid/g)).toEqual(['undid', 'granted']);
});

test('undo is a new entry, made once however many admins ask at once', async () => {
  const { server, boss, ana, undo, referenceTo } = await adminShop(bot);
  await ana.buy({ geegee: 2 });
  await ana.give({ geegee: 10 });
  const operation = await referenceTo('Paid');
  const other = server.join('Other', { managesServer: true });
  const replies = await Promise.all([
    undo(operation),
    other.run('admin undo', { operation }),
    undo(`\`${operation}\``),
  ]);
  expect(replies.map(({ text }) => /Undid|already been undone/.exec(text)[0]).sort()).toEqual([
    'Undid',
    'already been undone',
    'already been undone',
  ]);
  expect(await ana.holdings()).toEqual({ cash: 5000, geegee: 10 });
  const inspected = await boss.run('admin inspect', { user: ana.id });
  expect(inspected.text).toMatch(
    /undid #3: took back 2 × The GeeGee, gave back \$3\.00[\s\S]*Paid \$3\.00.*\n.*undone/,
  );
  expect(inspected.choices).toEqual([]);
});

test('undo is refused while the goods are gone, and works back through a sale, an opening and a purchase', async () => {
  const { boss, ana, undo, referenceTo } = await adminShop(bot);
  await (await ana.buy({ geegee: 1 })).press('Open all');
  const [item] = Object.keys(await ana.holdings()).filter((id) => id !== 'cash');
  await ana.run('sell', { item });
  expect((await undo(await referenceTo('Paid'))).text).toContain('no longer has The GeeGee');

  for (const words of [/Got/, /Opened/, /Paid/]) {
    const before = await ana.holdings();
    const preview = await (await boss.run('admin inspect', { user: ana.id })).pick(words);
    expect(await ana.holdings()).toEqual(before);
    await preview.press('Undo');
  }
  expect(await ana.holdings()).toEqual({ cash: 5000 });
});

test('undoing an opening or a daily winds back neither the stream, nor pity, nor the day', async () => {
  const { ana, undo, referenceTo } = await adminShop(bot, { ...example('banner'), daily: { gems: 5 } });
  await (await ana.buy({ wish: 3 })).press('Open all');
  await ana.run('daily');
  const { state } = await ana.state();
  for (const words of ['Opened', 'Daily']) await undo(await referenceTo(words));
  expect(await ana.holdings()).toEqual({ gems: 16_000 - 480, wish: 3 });
  expect((await ana.state()).state).toEqual(state);
  expect(state.luck.counter).toBe(3);
});

test("a deal's fee is never refunded, and taking back its prize leaves the game over", async () => {
  const { ana, undo, referenceTo } = await adminShop(bot, example('deals'));
  const offer = await offerAt(ana, 'quick');
  expect((await undo(await referenceTo('Started'))).text).toMatch(/Started a game at Nine Cases.* cannot be undone/);
  await offer.press('Deal');
  await undo(await referenceTo('Nine Cases'));
  await offer.press('Deal');
  expect(await ana.holdings()).toEqual({ cash: 4500 });
});

test('what cannot be soundly undone is refused by name', async () => {
  const { ana, grant, take, undo, referenceTo } = await adminShop(bot, example('adventurer'));
  await ana.run('use', { item: 'potion' });
  await ana.buy({ satchel: 1 });
  await ana.buy({ satchel: 1 });
  await grant('magpie', '1');
  await take('magpie', '1');
  await grant('magpie', '1');
  const before = await ana.holdings();
  for (const [words, refusal] of [
    ['Starting kit', /Starting kit.* cannot be undone/],
    ['Early Bird Potion', /Early Bird Potion.* cannot be undone/],
    ['Paid 80', /level of Satchel has changed since/],
    ['took', /owned only once/],
  ]) {
    expect((await undo(await referenceTo(words))).text).toMatch(refusal);
  }
  const slipped = (await referenceTo('Paid 200')).replace(/-\d+-/, '-1-');
  for (const typed of [slipped, '3', 'the last one'])
    expect((await undo(typed)).text).toContain('No operation in this server');
  expect(await ana.holdings()).toEqual(before);

  await undo(await referenceTo('Paid 200'));
  expect((await undo(await referenceTo('undid'))).text).toContain('cannot be undone');
});

test('undo suggests the newest operations that it takes', async () => {
  const { boss, ana, grant, undo } = await adminShop(bot);
  await ana.run('daily');
  await grant('cash', '2');
  const suggestions = await boss.suggest('admin undo', 'operation', ana.id);
  expect(suggestions.map(({ name }) => name.split(' · ')[1])).toEqual([
    'An admin granted $2.00',
    'Daily reward: $10.00',
  ]);
  await undo(suggestions[1].value);
  expect(await ana.holdings()).toEqual({ cash: 5200 });
});

test('an undone purchase still counts against its limit, and the reply says so', async () => {
  const limited = example('three-boxes', (data) => Object.assign(data.boxes[0], { limit: 1 }));
  const { id } = limited.boxes[0];
  const { ana, undo, referenceTo } = await adminShop(bot, limited);
  await ana.buy({ [id]: 1 });
  expect((await undo(await referenceTo('Paid'))).text).toContain('still counts against its limit and stock');
  await ana.buy({ [id]: 1 });
  expect((await ana.holdings())[id]).toBeUndefined();
});
