import { test } from 'vitest';
import { openPlayground } from '../support/browser.ts';

test('an opening is animated and pictured, and leads to the collection and the leaderboard', async () => {
  const { page, last, type, press, pick, sees, screenshot } = await openPlayground();
  const picture = async () => {
    await last.getByRole('img', { name: 'drops.webp' }).evaluate((image) => image.decode());
    await last.scrollIntoViewIfNeeded();
  };
  await page.setViewportSize({ width: 1000, height: 1100 });
  await type('/buy item:raven quantity:8');
  await press('Checkout');
  await sees('Receipt');

  await type('/open box:raven');
  await sees(/is opening|opened/);
  await screenshot('reveal-frame');
  await picture();
  await screenshot('reveal-three');

  await type('/open box:raven count:7');
  await picture();
  await screenshot('reveal-many');

  await press(/Collection/);
  await sees('has collected');
  await screenshot('collection');
  await pick('See what is missing…', /Epic/);
  await sees('Still missing');
  await screenshot('collection-missing');

  await type('/leaderboard board:collection');
  await sees('is #1');
  await screenshot('leaderboard');
});
