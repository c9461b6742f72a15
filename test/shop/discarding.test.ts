import { expect, test } from 'vitest';
import { useBot } from '../support/bot.ts';
import { example } from '../support/catalogs.ts';

const bot = useBot();

const withRock = (rock = {}) =>
  example('adventurer', ({ items }) => items.push({ id: 'rock', name: 'Rock', rarity: 'common', ...rock }));
const card = async (player, name) => (await player.run('inventory')).pick(name);

/** Both of Ana's slots are taken, one by three rocks, and she is being asked whether to discard them. */
async function asked() {
  const ana = await bot.player(withRock());
  await ana.give({ rock: 3 });
  return { ana, question: await (await card(ana, 'Rock')).press('Discard…') };
}

test('discarding an item that cannot be sold frees its slot, once confirmed', async () => {
  const { ana, question } = await asked();
  expect(question.text).toContain('throw away 3 × Rock and get nothing back');
  expect((await ana.buy({ sword: 1 })).text).toContain('Free 1 slot in /inventory');
  expect((await ana.run('sell', { item: 'rock' })).text).toContain('discard it in /inventory');
  expect((await question.press('Cancel')).buttons).toContain('Discard…');
  expect(await ana.holdings()).toEqual({ gold: 500, potion: 1, rock: 3 });

  expect((await question.press('Confirm')).text).toContain('1 of 2 slots used');
  await ana.run('checkout');
  expect(await ana.holdings()).toEqual({ gold: 400, potion: 1, sword: 1 });
  expect((await ana.run('history')).text).toContain('Discarded 3 × Rock');
});

test('a double click discards once, and the old button spares a stack won since', async () => {
  const { ana, question } = await asked();
  const answers = await Promise.all([question.press('Confirm'), question.press('Confirm')]);
  for (const { text } of answers) expect(text).toContain('You threw away 3 × Rock');
  await ana.give({ rock: 3 });
  await question.press('Confirm');
  expect((await ana.holdings()).rock).toBe(3);
});

test('a stack that has grown is asked about again', async () => {
  const { ana, question } = await asked();
  await ana.give({ rock: 1 });
  const again = await question.press('Confirm');
  expect(again.text).toMatch(/nothing was lost.*4 × Rock/s);
  await again.press('Confirm');
  expect((await ana.holdings()).rock).toBeUndefined();
});

test('an item that has since been locked, or given a price, is kept', async () => {
  const { ana, question } = await asked();
  const locked = await (await card(ana, 'Rock')).press('Lock');
  expect(locked.button('Discard…').disabled).toBe(true);
  expect((await question.press('Confirm')).text).toContain('is locked');
  await locked.press('Unlock');
  await ana.server.reseed(withRock({ sell: { gold: 9 } }));
  expect((await question.press('Confirm')).text).toContain('out of date');
  expect((await card(ana, 'Rock')).buttons).not.toContain('Discard…');
  expect((await ana.holdings()).rock).toBe(3);
});
