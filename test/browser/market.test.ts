import { expect, test } from 'vitest';
import { openPlayground, PHONE } from '../support/browser.ts';

test('on a phone, one player sells, another buys from a card, and the seller hears of it', async () => {
  const { page, last, type, press, playAs, sees, screenshot, overflowing } = await openPlayground();
  await page.setViewportSize(PHONE);
  const order = async (command, result) => {
    await type(`/market ${command}`);
    await press('Confirm');
    await sees(result);
  };
  await playAs('Admin');
  await type('/admin grant user:Admin item:bad-apple amount:20');
  for (const price of ['0.60', '0.45', '0.90', '0.75', '0.70']) {
    await playAs('Admin');
    await order(`sell item:bad-apple price:${price}`, 'Order placed');
    await playAs('Player One');
    await order(`buy item:bad-apple price:${price}`, 'Order filled');
  }
  await order('buy item:bad-apple price:0.40 quantity:2', 'Order placed');

  await playAs('Admin');
  await type('/market sell item:bad-apple price:1.50 quantity:3');
  await sees('News from the market');
  await sees('far above the going price');
  await screenshot('market-quote');
  await press('Confirm');
  await sees('Order placed');
  await press('My orders');
  await sees('Recent fills');
  await screenshot('market-orders');

  await playAs('Player One');
  await type('/market browse');
  await screenshot('market-browse');
  await type('/market browse item:bad-apple');
  await last.locator('img').first().waitFor();
  expect(await overflowing()).toEqual([]);
  await screenshot('market-book');
  await type('/card item:bad-apple');
  await sees('Going price');
  await screenshot('market-card');
  await press(/Buy$/);
  await press('Confirm');
  await sees('You bought');
});
