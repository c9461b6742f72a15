import { test } from 'vitest';
import { openPlayground } from '../support/browser.ts';
import { examplePath } from '../support/catalogs.ts';

test("a banner's odds, the player's luck and a proof", async () => {
  const { type, press, sees, screenshot, page } = await openPlayground();
  await page.setViewportSize({ width: 1000, height: 1150 });
  await type('/buy item:eclipse quantity:14');
  await press('Checkout');
  await sees('Thank you');
  await type('/open box:eclipse count:14 instant:true');
  await type('/odds box:eclipse');
  await sees('without one');
  await screenshot('odds');
  await press(/Fairness/);
  await sees('Your luck');
  await screenshot('fair-status');
  await press(/Reveal and get proof/);
  await sees('Secret revealed');
  await screenshot('fair-reveal');
});

test('a heading directly after a quoted line is drawn as a heading', async () => {
  const { type, last } = await openPlayground({ CATALOG: examplePath('banner') });
  await type('/odds box:wish');
  await last.locator('.md-blockQuote + .md-heading', { hasText: 'Featured' }).waitFor();
});
