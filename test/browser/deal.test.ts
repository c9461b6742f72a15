import { expect, test } from 'vitest';
import { openPlayground, PHONE } from '../support/browser.ts';

test('a player takes on the banker at both tables, on a phone', async () => {
  const { page, last, type, press, sees, overflowing, screenshot } = await openPlayground();
  await page.setViewportSize(PHONE);
  await type('/deal');
  await sees('Choose your case');
  await screenshot('deal-lobby');
  await press('The Full Show');
  await sees('These 26 amounts');
  expect(await overflowing()).toEqual([]);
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
  expect(await overflowing()).toEqual([]);
  const linesOfColumns = await last
    .locator('.fields .prose')
    .evaluateAll((all) => all.map((each) => each.clientHeight / Number.parseFloat(getComputedStyle(each).lineHeight)));
  expect(linesOfColumns.map(Math.round)).toEqual([13, 13, 1]);
});
