import { test } from 'vitest';
import { openPlayground } from '../support/browser.ts';

test('a player caps their spending, pauses and deletes their data', async () => {
  const { type, press, sees, screenshot } = await openPlayground();
  await type('/limits spend currency:cash amount:20');
  await sees('Change your cap?');
  await press('Confirm');
  await sees('Your limits');
  await type('/limits pause days:7');
  await sees('cannot be undone or shortened');
  await screenshot('limits');
  await press('Confirm');
  await sees('You are paused');
  await type('/privacy delete');
  await sees('Delete your data?');
  await screenshot('privacy');
  await press('Confirm');
  await sees('Your data is deleted');
});
