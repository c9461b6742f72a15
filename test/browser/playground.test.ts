import { expect, test } from 'vitest';
import { openPlayground } from '../support/browser.ts';

test('a newcomer shops, checks out and opens boxes in the playground', async () => {
  const { page, input, last, type, press, playAs, sees, screenshot } = await openPlayground();
  await page.getByRole('button', { name: 'Run /shop' }).click();
  await sees('You start with $50.00');
  await screenshot('shop');

  await press(/The Raven$/);
  await sees('Wrapped in black ribbon');
  await screenshot('product');
  await press('Other amount…');
  await page.getByLabel('Quantity').fill('4');
  await screenshot('form');
  await page.getByRole('button', { name: 'Submit' }).click();
  await sees('$12.00');

  await input.pressSequentially('/bu');
  await page.getByRole('option', { name: '/buy' }).click();
  await input.pressSequentially('gee');
  await page.getByRole('option', { name: 'The GeeGee · $1.50' }).waitFor();
  await screenshot('autocomplete');
  await input.press('Tab');
  await page.getByRole('option', { name: 'quantity' }).click();
  await input.pressSequentially('2');
  expect(await input.inputValue()).toBe('/buy item:The GeeGee · $1.50 quantity:2');
  await input.press('Enter');
  await sees('$15.00');

  await type('/buy The Three-Eyed Raven');
  await screenshot('cart');
  await press('Checkout');
  await sees('Thank you, Player One!');
  expect(await last.innerText()).toContain('Total: $22.99');
  await press('Open all');
  await sees('21 items');
  await screenshot('opening');

  for (const command of ['inventory', 'history', 'daily', 'help']) {
    await type(`/${command}`);
    await screenshot(command);
  }

  await type('/buy item:raven quantity:2');
  await press('Checkout');
  await sees('Thank you');
  await type('/open box:raven instant:true');
  await sees('opened');
  await playAs('Player Two');
  expect(await page.locator('.message').count()).toBe(2);
  await press('Open again');
  await sees('belong to another player');

  await input.fill('/buy item:raven quantity:0');
  await input.press('Enter');
  expect(await page.getByRole('alert').innerText()).toContain('from 1 to 10000');
});
