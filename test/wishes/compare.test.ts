import { describe, expect, test } from 'vitest';
import { setLock } from '../../src/features/inventory/api.ts';
import { openOffers } from '../../src/features/trade/api.ts';
import { adminShop } from '../support/admin.ts';
import { travel } from '../support/arcade.ts';
import { useBot } from '../support/bot.ts';

const bot = useBot();

const named = (prefix, count) => Array.from({ length: count }, (_, number) => `${prefix}${number + 10}`);
const twoOf = (ids) => Object.fromEntries(ids.map((id) => [id, 2]));
const SHOP = {
  format: 1,
  name: 'Cabinet',
  currencies: [{ id: 'cash', decimals: 0 }],
  rarities: [{ id: 'common' }, { id: 'rare' }, { id: 'epic' }],
  items: [
    ...named('c', 30).map((id) => ({ id, name: id.toUpperCase(), rarity: 'common' })),
    ...named('r', 5).map((id) => ({ id, name: id.toUpperCase(), rarity: 'rare' })),
    ...named('e', 5).map((id) => ({ id, name: id.toUpperCase(), rarity: 'epic' })),
    { id: 'medal', rarity: 'common', tradable: false },
  ],
  boxes: ['Crate', 'Chest'].map((name) => ({ id: name.toLowerCase(), name, odds: { common: 1 } })),
};

async function pair(anas, bens) {
  const shop = await adminShop(bot, SHOP);
  const { ana, server } = shop;
  const ben = server.join('Ben');
  await Promise.all([ana.give(anas), ben.give(bens)]);
  const offers = async () => (await openOffers(bot.game, ana.actor)).offers;
  return { ...shop, ben, offers, compare: () => ana.run('compare', { user: ben.id }) };
}

const listsIn = ({ message }) =>
  message.embeds[0].description
    .replaceAll('**', '')
    .split('\n')
    .map((line) => line.replace(/^[^A-Z]+/, ''));

test('it lists the spares that the other lacks, wishes first and then the rarest', async () => {
  const { ana, ben, compare } = await pair(
    { c10: 1, c11: 1, c20: 2, c21: 2, r11: 2, cash: 9 },
    { c10: 5, c11: 2, c12: 4, c13: 1, c14: 2, e10: 2, medal: 3, crate: 3, chest: 2 },
  );
  await ana.spend({ c11: 1 });
  await setLock(bot.game, ben.actor, { item: { typed: 'c14' }, locked: true });
  for (const item of ['c12', 'chest']) await ana.run('wish add', { item });
  await ben.run('wish add', { item: 'c21' });

  const reply = await compare();
  expect(reply.isPublic).toBe(false);
  expect(listsIn(reply)).toEqual([
    'Ben has 4 spares that you lack',
    'C12 ×3 🌠 🆕',
    'Chest 🌠 🆕',
    'E10 🆕',
    'C11',
    '',
    'You have 3 spares that Ben lacks',
    'C21 🌠 🆕',
    'R11 🆕',
    'C20 🆕',
  ]);
});

test('the pages of the longer list leave the shorter in view', async () => {
  const { compare } = await pair({ r10: 2 }, twoOf(named('c', 12)));
  const second = await (await compare()).press(/Next/);
  expect(listsIn(second).filter((line) => line.includes('🆕'))).toEqual(['C20 🆕', 'C21 🆕', 'R10 🆕']);
});

describe('Trade', () => {
  test.each([
    ['pairs within a rarity', 'c10 c11 e10', 'r10 c20', '', 'c10', 'c20'],
    ['gives a wish the nearest rarity', 'c10 r10', 'e10 c20', 'e10', 'r10 c10', 'e10 c20'],
    ['gives a wish the commoner of two as near', 'c10 e10', 'r10', 'r10', 'c10', 'r10'],
    ['falls back on the first of each', 'c10 c11', 'r10 e10', '', 'c10', 'e10'],
    ['asks when there is nothing to offer', '', 'c10 r10', '', '', 'r10'],
    ['gives when there is nothing to ask for', 'c10 c11', '', '', 'c10', ''],
  ])('%s', async (_name, ...lists) => {
    const [anas, bens, wished, offered, asked] = lists.map((list) => list.match(/\w+/g) ?? []);
    const { ana, compare, offers } = await pair(twoOf(anas), twoOf(bens));
    for (const item of wished) await ana.run('wish add', { item });
    const reply = await compare();
    const promised = reply.message.embeds[1].description.match(/[CRE]\d+/g);
    expect(promised).toEqual([...offered, ...asked].map((id) => id.toUpperCase()));

    await reply.press('Trade');
    const oneOf = (ids) => ids.map((id) => [id, 1]);
    expect(await offers()).toMatchObject([{ offered: oneOf(offered), asked: oneOf(asked) }]);
  });

  test('posts one offer for a double click, of eight a side, which settles and leaves both one of each', async () => {
    const ids = named('c', 20);
    const { ana, ben, compare, offers } = await pair(twoOf(ids.slice(0, 10)), twoOf(ids.slice(10)));
    const reply = await compare();
    const answers = await Promise.all([reply.press('Trade'), reply.press('Trade')]);
    expect(await offers()).toHaveLength(1);
    expect(answers.find(({ isPublic }) => !isPublic).text).toContain('already made that offer to Ben');

    await answers.find(({ isPublic }) => isPublic).press('Accept', ben);
    for (const player of [ana, ben])
      expect(Object.values(await player.holdings()).sort()).toEqual([...Array(16).fill(1), 2, 2]);
  });

  test('makes no offer but the one that was shown', async () => {
    const { ana, compare, offers } = await pair({ c10: 2, e10: 2 }, { c20: 2 });
    const reply = await compare();
    await ana.spend({ c10: 1 });
    const again = await reply.press('Trade');
    expect(again.text).toMatch(/The spares have changed[\s\S]*offers your E10 for their C20/);
    expect(await offers()).toEqual([]);
  });

  test('is gone with trading off, and an older one is refused', async () => {
    const { boss, compare, offers } = await pair({ c10: 2 }, { c20: 2 });
    const earlier = await compare();
    await boss.run('admin settings', { trading: 'off' });
    const reply = await compare();
    expect([reply.buttons.includes('Trade'), reply.text.includes('C20')]).toEqual([false, true]);
    expect((await earlier.press('Trade')).text).toMatch(/trading/i);
    expect(await offers()).toEqual([]);
  });

  test('makes no offer to someone who has left', async () => {
    const { server, ben, compare, offers } = await pair({ c10: 2 }, { c20: 2 });
    const reply = await compare();
    bot.discord.removeMember(server.guild, ben.person);
    travel(bot, 1);
    expect((await reply.press('Trade')).isPublic).toBe(false);
    expect(await offers()).toEqual([]);
  });
});

test('oneself, a stranger and a player with no spares each get a plain answer', async () => {
  const { server, ana, compare } = await pair({ c10: 1 }, { c20: 1 });
  const stranger = server.join('Cy');
  expect((await ana.run('compare', { user: ana.id })).text).toContain('Pick another member');
  expect((await ana.run('compare', { user: stranger.id })).text).toContain('Cy has not played here');
  expect(await bot.game.findPlayer(stranger.actor)).toBeUndefined();
  const reply = await compare();
  expect([listsIn(reply), reply.buttons.includes('Trade')]).toEqual([
    ['Ben has no spares that you lack', '', 'You have no spares that Ben lacks'],
    false,
  ]);
});
