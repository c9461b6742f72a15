import { expect, test } from 'vitest';
import { adminShop } from '../support/admin.ts';
import { erase } from '../support/arcade.ts';
import { useBot } from '../support/bot.ts';
import { queriesDuring } from '../support/queries.ts';
import { MEADOW, talk, wait } from '../support/spawns.ts';

const bot = useBot({ instances: 2 });

async function payingShop() {
  const shop = await adminShop(bot, { ...MEADOW, income: { chat: { give: { cash: 2 }, seconds: 60, perDay: 3 } } });
  await shop.ana.run('balance');
  const cashAfter = async (seconds) => {
    await wait(bot, seconds);
    await talk([shop.boss, shop.ana], 3);
    return (await shop.ana.holdings()).cash;
  };
  return { ...shop, cashAfter };
}

test('pays once in its seconds and up to its number a day, though two processes hear every message', async () => {
  const { cashAfter, ana, boss } = await payingShop();
  const seen = [];
  for (const seconds of [0, 59, 1, 60, 60, 12 * 3_600]) seen.push(await cashAfter(seconds));
  expect(seen).toEqual([12, 12, 14, 16, 16, 18]);
  expect(await bot.game.findPlayer(boss.actor)).toBeUndefined();
  const idle = await queriesDuring(() => talk([boss], 0));
  expect(await queriesDuring(() => talk([boss, ana], 50))).toEqual(idle);
});

test('takes one line of history for each run of payments, with their sum', async () => {
  const { cashAfter, ana, grant, boss } = await payingShop();
  for (const seconds of [0, 60]) await cashAfter(seconds);
  await grant('cash', '5');
  await cashAfter(60);
  const { text } = await ana.run('history');
  expect(text.match(/Paid for chatting.*/g)).toEqual(['Paid for chatting', 'Paid for chatting ×2']);
  expect(text.match(/\+\d+/g)).toEqual(['+2', '+5', '+4', '+10']);
  expect((await boss.run('admin stats')).text).toContain('Chat: 6');
});

test("stops with an erasure, which does not start the day's count again", async () => {
  const { cashAfter, ana } = await payingShop();
  for (const seconds of [0, 60]) await cashAfter(seconds);
  await erase(ana);
  expect(await cashAfter(60)).toBeUndefined();
  await ana.give({ cash: 1 });
  expect([await cashAfter(900), await cashAfter(900)]).toEqual([3, 3]);
});

test('chat stores nothing in a server that has never used the bot', async () => {
  const server = await bot.server();
  await talk([server.join('Ana'), server.join('Ben')], 50);
  expect(await bot.game.findServer(server.id)).toBeUndefined();
});
