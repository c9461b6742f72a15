import { expect, test } from 'vitest';
import { BOT } from '../../src/playground/standin/payloads.ts';
import { useBot } from '../support/bot.ts';
import { Reply } from '../support/reply.ts';
import { bazaar, pickIn, traders, typeLine, UNTRADED } from '../support/trade.ts';

const bot = useBot();

const hoursLater = (hours) => new Date(bot.now.getTime() + hours * 3_600_000);

test('a swap is public, shows both values, reserves nothing, and settles in place', async () => {
  const { ana, ben, offer, holdings } = await traders(bot);
  const made = await offer({ give: 'RING', 'give-amount': '3', get: 'cloak' });
  expect([made.isPublic, made.buttons]).toEqual([true, ['Accept', 'Decline']]);
  expect(made.text).toMatch(/Ring ×3\n-# Resale value: \$3\.00.*Cloak\n-# Resale value: \$4\.00/s);
  expect(made.text).not.toMatch(/Lopsided|gift/);
  expect(await holdings()).toEqual(UNTRADED);

  const done = await made.press('Accept', ben);
  expect([done.message.id, done.controls]).toEqual([made.message.id, []]);
  expect(done.text).toContain('Trade complete');
  expect(await holdings()).toEqual([
    { cash: 5000, cloak: 1 },
    { cash: 5000, ring: 3 },
  ]);
  expect((await ana.run('history')).text).toContain('Trade: gave 3 × Ring for Cloak');
  const told = await (await ben.run('history')).pick(/gave Cloak for 3 × Ring/);
  expect(told.text).toMatch(new RegExp(`<@${ana.id}>.*You gave.*Cloak.*You got.*Ring ×3`, 's'));
});

test('a gift needs accepting, and reaches someone who has never played without enrolling them first', async () => {
  const { ana, server } = await traders(bot);
  const cy = server.join('Cy');
  const gift = await ana.run('trade', { user: cy.id, give: 'cash', 'give-amount': '7.99' });
  expect(gift.text).toContain('A gift: Ana gets nothing back');
  expect(await bot.game.findPlayer(cy.actor)).toBeUndefined();
  await gift.press('Accept', cy);
  expect([(await ana.holdings()).cash, await cy.holdings()]).toEqual([4201, { cash: 5799 }]);
});

test('an offer is called lopsided, unless the lighter side has something with no price', async () => {
  const { ana, offer } = await traders(bot);
  await ana.give({ crate: 2 });
  const made = await offer();
  expect(made.text).toContain('Lopsided: Ben gives at least twice');
  const changed = await typeLine(made, 'offered', 'crate', '2', ana);
  expect(changed.text).toContain('$1.00, and 2 things that the shop does not buy back');
  expect(changed.text).not.toContain('Lopsided');
});

test('the invited player is pinged once, and nobody else ever', async () => {
  const { ana, ben, offer } = await traders(bot);
  const allowed = [];
  const listen = ({ body }) => allowed.push((body.data ?? body).allowed_mentions);
  bot.discord.on('call', listen);
  const made = await offer();
  await (await pickIn(made, 'remove', 'Cloak', ben)).press('Accept', ana);
  bot.discord.off('call', listen);
  expect(made.message.content).toContain(`<@${ben.id}>`);
  expect(allowed).toEqual([{ parse: [], users: [ben.id] }, { parse: [] }, { parse: [] }]);
});

test('both players fill in the sides through the message, and whoever did not change it last accepts', async () => {
  const { ana, ben, offer, holdings } = await traders(bot);
  await ana.give({ crate: 4 });
  let shown = await offer({});
  expect(shown.button('Accept').disabled).toBe(true);
  shown = await (await pickIn(shown, 'offered', 'Ring', ana)).submit({ amount: '3' });
  shown = await (await pickIn(shown, 'offered', 'Ring', ana)).submit({ amount: '2' });
  shown = await pickIn(shown, 'asked', 'Cloak', ana);
  shown = await typeLine(shown, 'offered', 'crate', '4', ben);
  shown = await (await pickIn(shown, 'asked', 'Cash', ben)).submit({ amount: '$1.50' });
  expect(shown.text).toContain('Ben changed the offer and accepts it. Waiting for Ana');
  expect((await shown.press('Accept', ben)).text).toContain('Wait for Ana');
  await shown.press('Accept', ana);
  expect(await holdings()).toEqual([
    { cash: 5150, ring: 1, cloak: 1 },
    { cash: 4850, ring: 2, crate: 4 },
  ]);
});

test('an "Accept" or a change made on an older revision does nothing, and the message is redrawn', async () => {
  const { ana, ben, offer, holdings } = await traders(bot);
  const made = await offer();
  const bensForm = await pickIn(made, 'asked', 'Cash', ben);
  await pickIn(made, 'remove', 'Ring', ana);
  for (const late of [await made.press('Accept', ben), await bensForm.submit({ amount: '1' })]) {
    expect([late.isPublic, late.text]).toEqual([false, expect.stringContaining('has changed since you saw it')]);
    expect(new Reply(ben, late.exchange, late.messages.slice(0, 1)).text).toMatch(/A gift.*Revision 2/s);
  }
  expect(await holdings()).toEqual(UNTRADED);
});

test('nobody but its two players can act on an offer, and no balance shows', async () => {
  const { server, ben, offer, holdings } = await traders(bot);
  const cy = server.join('Cy', { managesServer: true });
  const made = await offer();
  const tries = [
    await made.press('Accept', cy),
    await made.press('Decline', cy),
    await pickIn(made, 'remove', 'Ring', cy),
    await typeLine(made, 'asked', 'cash', '5', cy),
  ];
  for (const { message, text } of tries) {
    expect([message.onlyFor, text]).toEqual([cy.id, expect.stringContaining('between two other players')]);
  }
  expect(await holdings()).toEqual(UNTRADED);
  expect(JSON.stringify([made.text, made.controls.map(({ options }) => options)])).not.toMatch(/50\.00|5,000/);
  expect((await made.press('Accept', ben)).text).toContain('Trade complete');
  expect((await offer({ get: 'cash', 'get-amount': '999' })).isPublic).toBe(true);
});

test.each([
  [{ give: 'ring', 'give-amount': '4' }, /^Your side.*do not have 4 × Ring/],
  [{ get: 'lamp' }, /^Ben's side.*they do not have Lamp/],
  [{ give: 'medal' }, /Medal cannot be traded/],
  [{ get: 'honour', 'get-amount': '1' }, /Honour cannot be traded/],
  [{ give: 'bag' }, /upgrades cannot be traded/],
  [{ give: 'cash' }, /How much Cash\?.*give-amount/],
  [{ 'get-amount': '2' }, /needs `get`/],
  [{ give: 'rin' }, /Which item or currency.*Ring/s],
  [{ give: 'cash', 'give-amount': '0.001' }, /at most 2 decimals/],
  ...['0', '-1', '1.5', '1e9', '-50a'].map((typed) => [{ give: 'ring', 'give-amount': typed }, /whole number above 0/]),
])('the offer %j is refused in private', async (options, words) => {
  const refusal = await (await traders(bot)).offer(options);
  expect([refusal.isPublic, refusal.text]).toEqual([false, expect.stringMatching(words)]);
});

test('nobody trades with themselves or a bot', async () => {
  const { ana, offer } = await traders(bot);
  expect((await offer({ user: ana.id })).text).toContain('cannot trade with yourself');
  expect((await offer({ user: BOT.id })).text).toContain('Bots do not trade');
  const trading = await (await (await ana.run('help')).pick('Other players')).press('Trade');
  expect((await trading.pickMember(BOT)).text).toContain('Bots do not trade');
});

test('suggestions are what each player can give', async () => {
  const { ana, ben } = await traders(bot);
  await ana.give({ medal: 1, bag: 1 });
  const names = async (option) => (await ana.suggest('trade', option, '', { user: ben.id })).map(({ name }) => name);
  expect([await names('give'), await names('get')]).toEqual([
    ['Cash', 'Ring · you have 3'],
    ['Cash', 'Cloak · they have 1'],
  ]);
});

test.each([
  ['ana', 'withdrew'],
  ['ben', 'declined'],
])('once %s has pressed "Decline", the offer is over', async (who, word) => {
  const scene = await traders(bot);
  const made = await scene.offer();
  expect((await made.press('Decline', scene[who])).text).toContain(`${word} the offer`);
  expect((await made.press('Accept', scene.ben)).text).toContain('nothing was done');
  expect(await scene.holdings()).toEqual(UNTRADED);
});

test('an offer outlasts a restart, expires after a day, and is then swept away', async () => {
  const { ben, offer, holdings } = await traders(bot);
  const old = await offer();
  bot.now = hoursLater(1);
  const young = await offer();
  await bot.restart();
  bot.now = hoursLater(23);
  expect((await old.press('Accept', ben)).text).toContain('has expired');
  await bot.runDueTasks();
  expect((await old.press('Accept', ben)).text).toContain('has ended');
  expect(await holdings()).toEqual(UNTRADED);
  expect((await young.press('Accept', ben)).text).toContain('Trade complete');
});

test("buttons reach trading from /help and from another player's inventory, which invites only once", async () => {
  const { ana, ben, admin } = await traders(bot);
  const inventory = await ana.run('inventory', { user: ben.id });
  const both = await Promise.all([inventory.press('Trade'), inventory.press('Trade')]);
  expect(both.map(({ isPublic }) => isPublic).sort()).toEqual([false, true]);

  const trading = await (await (await ben.run('help')).pick('Other players')).press('Trade');
  expect(trading.text).toMatch(/With Ana.*Your turn/s);
  const again = await trading.pick(/^1\./);
  expect([again.isPublic, again.buttons]).toEqual([true, ['Accept', 'Decline']]);
  expect((await trading.pickMember(admin)).text).toContain(`<@${ben.id}> offers <@${admin.id}> a trade`);
});

test('the fullest offer, of the longest names, shows every line and takes no more', async () => {
  const long = (index) => `${index}`.padEnd(64, 'x');
  const emoji = `<:${'e'.repeat(32)}:1234567890123456789>`;
  const things = Array.from({ length: 40 }, (_, index) => ({ id: long(index + 10), name: '*'.repeat(80), emoji }));
  const [money, goods] = [things.slice(0, 3), things.slice(3)];
  const sell = Object.fromEntries(money.map(({ id }) => [id, 1]));
  const data = bazaar((shop) => {
    shop.rarities[0].emoji = emoji;
    shop.currencies.push(...money);
    shop.items.push(...goods.map((item) => ({ ...item, rarity: 'common', weight: 0, sell })));
  });
  const { ana, ben, offer } = await traders(bot, data);
  const stock = Object.fromEntries(goods.map(({ id }) => [id, 10 ** 14]));
  await Promise.all([ana.give(stock), ben.give(stock)]);
  let shown = await offer({});
  for (const { id } of goods.slice(0, 8)) {
    for (const side of ['offered', 'asked']) shown = await typeLine(shown, side, id, String(10 ** 14), ana);
  }
  expect(shown.text.match(/\*{80} ×100,000,000,000,000/g)).toHaveLength(16);
  expect(shown.text).toMatch(/Expires <t:\d+:R>$/);
  expect((await typeLine(shown, 'asked', 'cash', '1', ana)).text).toContain('at most 8 lines');
});
