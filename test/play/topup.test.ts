import { expect, test } from 'vitest';
import { referenceOf } from '../../src/features/admin/api.ts';
import { useBot } from '../support/bot.ts';
import { example } from '../support/catalogs.ts';

const bot = useBot({ instances: 2 });

const FILL = 'Fill in pretend details';
const START = { cash: 2000, gold: 300 };
const withPouch = (changes, rest = {}) =>
  example('card-game', (data) => Object.assign(data, rest, { packs: [{ ...data.packs[0], ...changes }] }));
const blankForm = async (player, pack = 'Pouch of Credits') => (await player.run('topup')).pick(pack);
const filledForm = async (player, pack) => (await blankForm(player, pack)).press(FILL);
const fieldsOf = (form) => form.message.embeds[0].fields.map(({ value }) => value);

test('choose a pack, fill in the blanks, accept, and the credits arrive for play cash', async () => {
  const ana = await bot.player(example('card-game'));
  const store = await ana.run('topup');
  expect(store.text).toMatch(/\$20\.00.*Pouch of Credits · \$4\.99\nGives 500 Credits/s);

  const blank = await store.pick('Pouch of Credits');
  expect(fieldsOf(blank)).toEqual(Array(5).fill(expect.stringMatching(/^`[_ ]+`$/)));
  expect(blank.button('Accept').disabled).toBe(true);

  const filled = await blank.press(FILL);
  expect(filled.text).toContain('Prof. Ima Pretend');
  expect(fieldsOf(filled).join()).not.toMatch(/[\d_]/);
  expect(await ana.holdings()).toEqual(START);

  const receipt = await filled.press('Accept');
  expect(receipt.text).toMatch(/Thank you, Ana! You received 500 Credits.*Paid \$4\.99.*\$15\.01 · 500 Credits/s);
  expect(await ana.holdings()).toEqual({ cash: 1501, gold: 300, credits: 500 });
  for (const reply of [store, blank, filled, receipt]) {
    expect([reply.isPublic, reply.exchange.modal]).toEqual([false, undefined]);
    expect(reply.text).toContain('This is pretend');
  }

  const history = await ana.run('history');
  expect((await history.pick(/Topped up: 500 Credits for \$4\.99/)).text).toContain('for Pouch of Credits');
});

test('"Accept" pays once however it is pressed, and a new form pays again', async () => {
  const ana = await bot.player(example('card-game'));
  const [form, other] = [await filledForm(ana), await filledForm(ana)];
  const receipts = await Promise.all([form.press('Accept'), form.press('Accept')]);
  await bot.restart();
  for (const { text } of [...receipts, await form.press('Accept')]) expect(text).toContain('You received 500 Credits');
  expect((await ana.holdings()).credits).toBe(500);
  await other.press('Accept');
  expect(await ana.holdings()).toMatchObject({ cash: 1002, credits: 1000 });
});

test.each([
  [{ price: { cash: 5.99 } }, '$5.99', { cash: 1401, credits: 500 }],
  [{ give: { credits: 400 } }, '400 Credits', { cash: 1501, credits: 400 }],
  [{ price: [{ gold: 10 }, { cash: 4.99 }] }, '10 Gold', { gold: 290, credits: 500 }],
])('a pack that became %j is shown again before anything is charged', async (changes, shown, after) => {
  const ana = await bot.player(example('card-game'));
  const form = await filledForm(ana);
  await ana.server.reseed(withPouch(changes));
  const again = await form.press('Accept');
  expect(again.text).toContain('nothing was charged');
  expect(again.text).toContain(shown);
  expect(await ana.holdings()).toEqual(START);
  await again.press('Accept');
  expect(await ana.holdings()).toEqual({ ...START, ...after });
});

test('a pack that has gone is not charged for, and its old receipts keep its name', async () => {
  const ana = await bot.player(example('card-game'));
  await (await filledForm(ana)).press('Accept');
  const form = await filledForm(ana);
  await ana.server.reseed(example('card-game', (data) => delete data.packs));
  expect((await form.press('Accept')).text).toContain('no longer sold');
  expect((await ana.holdings()).cash).toBe(1501);
  expect((await ana.run('topup')).text).toContain('no packs on sale');
  expect((await (await ana.run('history')).pick(/Topped up/)).text).toContain('Pouch of Credits');
});

test('an alternative price can be chosen, and one that is affordable is offered first', async () => {
  const ana = await bot.player(withPouch({ price: [{ cash: 19 }, { gold: 150 }] }));
  const receipt = await (await (await filledForm(ana)).press('Pay with 150 Gold')).press('Accept');
  expect(receipt.text).toContain('Paid 150 Gold');
  await (await filledForm(ana)).press('Accept');
  expect(await ana.holdings()).toEqual({ cash: 100, gold: 150, credits: 1000 });
  expect((await blankForm(ana)).text).toContain('Total: 150 Gold');
});

test('a pack that cannot be afforded cannot be accepted', async () => {
  const ana = await bot.player(withPouch({ price: { cash: 15 } }));
  const stale = await filledForm(ana);
  await (await filledForm(ana)).press('Accept');
  const form = await filledForm(ana);
  expect(form.button('Accept').disabled).toBe(true);
  for (const { text } of [form, await stale.press('Accept')]) expect(text).toContain('You need $10.00 more');
  expect(await ana.holdings()).toMatchObject({ cash: 500, credits: 500 });
});

test('a limit holds against a form filled in earlier, until it is renewed', async () => {
  const ana = await bot.player(withPouch({ limit: 1, restock: 'daily' }));
  const stale = await filledForm(ana);
  await (await filledForm(ana)).press('Accept');
  for (const { text } of [await stale.press('Accept'), await blankForm(ana)]) expect(text).toContain('limited to 1');
  bot.now = new Date('2027-03-11T00:00:00Z');
  await stale.press('Accept');
  expect((await ana.holdings()).credits).toBe(1000);
});

test('the last pack in stock goes to one of two racing buyers', async () => {
  const ana = await bot.player(withPouch({ stock: 1 }));
  const players = [ana, ana.server.join('Ben')];
  const forms = await Promise.all(players.map((player) => filledForm(player)));
  await Promise.all(forms.map((form) => form.press('Accept')));
  const held = await Promise.all(players.map((player) => player.holdings()));
  expect(held.sort((a, b) => a.cash - b.cash)).toEqual([{ cash: 1501, gold: 300, credits: 500 }, START]);
  expect((await ana.run('topup')).text).toMatch(/sold out/i);
});

test("a pack's role and dates apply", async () => {
  const roleId = '400000000000000001';
  const server = await bot.server(withPouch({ requiresRole: roleId, until: '2027-03-11T00:00:00Z' }));
  expect((await blankForm(server.join('Ben'))).text).toContain(`only for members with <@&${roleId}>`);
  const ana = server.join('Ana', { roleIds: [roleId] });
  const form = await filledForm(ana);
  bot.now = new Date('2027-03-11T00:00:00Z');
  expect((await form.press('Accept')).text).toContain('no longer on sale');
  expect((await ana.run('topup')).text).toContain('no packs on sale');
  expect(await ana.holdings()).toEqual(START);
});

test('items in a pack must fit', async () => {
  const ana = await bot.player(withPouch({ give: { cape: 1, crown: 1 } }, { slots: 1 }));
  expect((await (await filledForm(ana)).press('Accept')).text).toContain('does not fit');
  expect(await ana.holdings()).toEqual(START);
});

test('30 packs with the longest ids and names are paged, and can be bought', async () => {
  const packs = Array.from({ length: 30 }, (_, index) => ({
    id: `${index}`.padEnd(index % 2 ? 24 : 64, 'ж'),
    name: `${index} @everyone `.padEnd(80, '*_'),
    description: '`'.repeat(1000),
    price: [1, 2, 3, 4, 5].map((cash) => ({ cash })),
    give: { credits: index + 1 },
  }));
  const ana = await bot.player(example('card-game', (data) => Object.assign(data, { packs })));
  let page = await ana.run('topup');
  while (!page.button('Next').disabled) page = await page.press('Next');
  for (const pack of packs.slice(-2)) {
    const receipt = await (await (await page.pick(pack.name)).press(FILL)).press('Accept');
    expect(receipt.text).toContain(pack.name);
  }
  expect((await ana.holdings()).credits).toBe(59);
});

test('a button on /balance reaches the store, and an admin can undo a top-up', async () => {
  const ana = await bot.player(example('card-game'));
  const store = await (await ana.run('balance')).press('Top up');
  expect((await (await (await store.pick(/Pouch/)).press(FILL)).press('Accept')).text).toContain('Paid $4.99');
  const admin = ana.server.join('Admin', { managesServer: true });
  await admin.run('admin undo', { operation: referenceOf(ana.actor, (await ana.state()).version) });
  expect(await ana.holdings()).toEqual(START);
});
