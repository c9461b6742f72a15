import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { openPlayground, PHONE } from '../support/browser.ts';

test('on a phone, an admin posts a gift, a code and a panel, and a player uses each', async () => {
  const { page, last, type, press, playAs, sees, screenshot, overflowing } = await openPlayground({
    CATALOG: resolve('catalogs/duskwing.yaml'),
  });
  await page.setViewportSize(PHONE);
  const pressPosted = (name) => page.getByRole('button', { name }).first().click();
  await playAs('Admin');
  await type('/admin code code:Welcome item:coins amount:250 uses:100 days:7');
  await sees('Your code is ready');
  await type('/admin gift item:coins amount:500 days:2');
  await sees('Your gift is posted');
  await screenshot('gift-posted');
  await press('Gifts and codes');
  await sees('0 of 100 uses taken');
  await screenshot('gift-list');
  await type('/admin panel');
  await sees('The panel is posted');

  await playAs('Player One');
  await sees('Press any button');
  await last.locator('img').first().waitFor();
  expect(await overflowing()).toEqual([]);
  await screenshot('panel');
  await pressPosted('Redeem a code');
  await page.getByLabel('Code', { exact: true }).fill('WELCOME');
  await page.keyboard.press('Enter');
  await sees('Code redeemed');
  await pressPosted('Claim');
  await sees('Gift claimed');
  await screenshot('gift-claimed');
});
