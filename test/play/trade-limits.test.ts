import { expect, test } from 'vitest';
import { erase, pause, setCap } from '../support/arcade.ts';
import { useBot } from '../support/bot.ts';
import { traders } from '../support/trade.ts';

const bot = useBot();

const BOX_FOR_CASH = { give: 'crate', get: 'cash', 'get-amount': '5' };

test('a paused player can be given a box and can trade for items, but cannot buy a box', async () => {
  const { ana, ben, offer } = await traders(bot);
  await ana.give({ crate: 2 });
  const [sale, bid] = [
    await offer(BOX_FOR_CASH),
    await ben.run('trade', { user: ana.id, give: 'cash', 'give-amount': '5', get: 'crate' }),
  ];
  await pause(ben, 1);
  expect((await sale.press('Accept', ben)).text).toContain('You chose to pause');
  const toldToAna = (await bid.press('Accept', ana)).text;
  expect([toldToAna.includes('cannot take boxes'), toldToAna.includes('pause')]).toEqual([true, false]);
  await (await offer({ give: 'crate' })).press('Accept', ben);
  await (await offer()).press('Accept', ben);
  expect(await ben.holdings()).toEqual({ cash: 5000, crate: 1, ring: 1 });
});

test("a box bought in a trade counts against the buyer's cap", async () => {
  const { ana, ben, offer } = await traders(bot);
  await ana.give({ crate: 2 });
  await setCap(ben, '7');
  await (await offer(BOX_FOR_CASH)).press('Accept', ben);
  expect((await (await offer(BOX_FOR_CASH)).press('Accept', ben)).text).toContain('has $2.00 left');
  expect(await ben.holdings()).toEqual({ cash: 4500, cloak: 1, crate: 1 });
});

test("deleting ends a player's offers, and leaves their partner's history whole", async () => {
  const { ana, ben, offer } = await traders(bot);
  const [settled, waiting] = [await offer(), await offer({ give: 'ring' })];
  await settled.press('Accept', ben);
  const standing = async () => [await ben.holdings(), (await ben.run('history')).text];
  const before = await standing();
  expect(JSON.parse((await ana.run('privacy export')).file()).records.trade_offers).toHaveLength(2);

  await erase(ana);
  await ana.give({ ring: 3 });
  for (const old of [settled, waiting]) await old.press('Accept', ben);
  expect([await standing(), await ana.holdings()]).toEqual([before, { ring: 3 }]);
  await (await offer({ give: 'ring' })).press('Accept', ben);
  expect((await ben.holdings()).ring).toBe(2);
});
