import { test } from 'vitest';
import { openPlayground } from '../support/browser.ts';

test('a player takes on the banker at both tables', async () => {
  const { page, type, press, sees, screenshot } = await openPlayground();
  await page.setViewportSize({ width: 1000, height: 980 });
  await type('/deal');
  await sees('Choose your case');
  await screenshot('deal-lobby');
  await press('The Full Show');
  await sees('These 26 amounts');
  await screenshot('deal-lobby-26');

  await press('13');
  for (const number of [1, 2, 3, 4, 5, 6]) {
    await sees(new RegExp(`Open ${7 - number} `));
    if (number === 5) await screenshot('deal-cases');
    await press(String(number));
  }
  await sees('The banker calls');
  await screenshot('deal-offer');
  await press('Deal');
  await sees('You win');
  await screenshot('deal-ending');
});
