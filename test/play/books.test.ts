import { expect, test } from 'vitest';
import { decodeCustomId } from '../../src/discord/screens/custom-id.ts';
import { openPool, packForm, travel } from '../support/arcade.ts';
import { useBot } from '../support/bot.ts';
import { curios, productPage } from '../support/curios.ts';
import { offerAt } from '../support/deal.ts';
import { seededEntropy } from '../support/entropy.ts';
import { FEATURES } from '../support/features.ts';

const bot = useBot();
const ROUTES = new Map(FEATURES.flatMap(({ handlers = [] }) => handlers.map(({ route }) => [route.name, route])));

/** Adds up the words of every page of `/history`, by name. */
async function historyTotals(player) {
  const totals = {};
  for (
    let page = await player.run('history');
    page;
    page = page.buttons.includes('Older') && (await page.press('Older'))
  ) {
    for (const [, sign, amount] of page.text.matchAll(/ · ([+−])(.+?)(?= · [+−]|$)/gm)) {
      const [name, count] = readAmount(amount);
      totals[name] = (totals[name] ?? 0) + (sign === '+' ? count : -count);
    }
  }
  return Object.fromEntries(Object.entries(totals).filter(([, total]) => total !== 0));
}

function readAmount(text) {
  const count = Number(text.replace(/\D/g, '') || 1);
  return [text.startsWith('$') ? 'Cash' : text.replace(/^[\d,]+ (× )?/, ''), count];
}

async function heldByName(player) {
  const { holdings, catalog } = await player.state();
  return Object.fromEntries([...holdings].map(([id, count]) => [catalog.get(id).name, count]));
}

const ACTIONS = [
  ({ ana, oneOf }) => ana.buy({ [oneOf(['crate', 'voucher', 'ring', 'salt'])]: 2, [oneOf(['owl', 'card'])]: 1 }),
  ({ ana }) => ana.buy({ crate: 2, voucher: 1 }),
  ({ ana, oneOf }) => openPool(ana, oneOf([1, 3])),
  ({ ana }) => productPage(ana, 'boxes', 'Crate'),
  ({ ana }) => ana.run('open', { box: 'crate' }),
  ({ ana }) => ana.run('use', { item: 'voucher' }),
  ({ ana }) => ana.run('sell', { item: 'ring' }),
  ({ ana }) => ana.run('inventory'),
  ({ ana }) => ana.run('daily'),
  ({ ana }) => ana.run('deal', { table: 'paid' }),
  async ({ ana }) => (await packForm(ana, 'Bundle')).press('Accept'),
  async ({ ana, boss }) => {
    const offer = await ana.run('trade', { user: boss.id, give: 'ring', get: 'pastry' });
    if (offer.buttons.includes('Accept')) await offer.press('Accept', boss);
  },
  async ({ ana, boss, oneOf }) => {
    await boss.run(oneOf(['admin grant', 'admin take']), { user: ana.id, item: 'gold', amount: '7' });
  },
  async ({ ana, boss }) => {
    const latest = await boss.run('admin inspect', { user: ana.id });
    const reference = /`(.+)`/.exec(latest.text)?.[1];
    if (reference) await boss.run('admin undo', { operation: reference });
  },
];

/** Presses on at random. Whatever turns out to spend must be guarded against a double click. */
async function wander(reply, steps, oneOf) {
  const controls = reply?.message ? reply.controls.filter(({ disabled, type }) => !disabled && type !== 5) : [];
  if (steps === 0 || controls.length === 0) return;
  expect(JSON.stringify(reply.message.embeds)).not.toMatch(/<@\d/);
  const [{ player, message }, { custom_id: customId, options }] = [reply, oneOf(controls)];
  const { route } = decodeCustomId(customId);
  if (/^(privacy|cap|pause)/.test(route)) return;
  const before = await player.holdings();
  const next = await player.perform({ type: 'press', message, customId, picked: options && oneOf(options).value });
  const after = await player.holdings();
  if (Object.entries(before).some(([id, count]) => (after[id] ?? 0) < count))
    expect(ROUTES.get(route), route).toMatchObject({ commits: true });
  await wander(next, steps - 1, oneOf);
}

const SEED = Number(process.env.SEED ?? 1);

test('after a mix of actions, /history adds up to what is held', { timeout: 30_000 }, async () => {
  const random = seededEntropy(`books ${SEED}`);
  const oneOf = (choices) => choices[random(1)[0] % choices.length];
  const server = await bot.server(curios(({ start }) => Object.assign(start, { cash: 2_000 })));
  const [ana, boss] = [server.join('Ana'), server.join('Boss', { managesServer: true })];
  await boss.run('admin grant', { user: boss.id, item: 'pastry', amount: '9' });
  await (await offerAt(ana, 'paid')).press('Deal');

  for (const action of [...ACTIONS, ...ACTIONS.map(() => oneOf(ACTIONS))]) {
    await wander(await action({ ana, boss, oneOf }), 2, oneOf);
    travel(bot, 3);
  }
  for (const player of [ana, boss]) expect(await historyTotals(player)).toEqual(await heldByName(player));
});

test('a Gambling box shows its fee and its prize', async () => {
  const ana = await bot.player(curios());
  await openPool(ana, 2);
  expect((await ana.run('history')).text).toContain('−$16.00 · +2 × Ring');
});

test.each([
  ['top-up', async (ana) => (await packForm(ana, 'Pouch')).press('Accept'), /Topped up/, '$195.00'],
  ['sale', (ana) => ana.run('sell', { item: 'pastry' }), /for selling/, '$201.00'],
  ['checkout', (ana) => ana.buy({ ring: 1 }), /Paid/, '$190.00'],
])('an old %s shows the balance then', async (_kind, act, line, then) => {
  const ana = await bot.player(curios());
  await ana.give({ pastry: 1 });
  await act(ana);
  await ana.give({ cash: 100_000 });
  const { text } = await (await ana.run('history')).pick(line);
  expect(text).toContain(`Balance then: ${then}`);
});
