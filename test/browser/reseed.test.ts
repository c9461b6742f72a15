import { expect, test } from 'vitest';
import { openPlayground } from '../support/browser.ts';
import { throughSpreadsheet } from '../support/files.ts';

test('an owner exports, edits a sheet, previews, applies and rolls back in the playground', async () => {
  const { page, input, last, type, press, pick, playAs, sees, screenshot } = await openPlayground();
  await playAs('Admin');
  await type('/admin export');
  await sees('open in any spreadsheet');
  await screenshot('reseed-export');
  const address = await last.getByRole('link', { name: 'items.csv' }).getAttribute('href');
  const exported = await (await page.request.get(new URL(address, page.url()).href)).body();

  async function reseedWith(row) {
    const sheet = throughSpreadsheet(exported, { edit: (rows) => rows.push(row) });
    await input.fill('/admin reseed items:');
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.getByLabel('Attach a file').click()]);
    await chooser.setFiles({ name: 'items.csv', mimeType: 'text/csv', buffer: Buffer.from(sheet) });
    await expect.poll(() => input.inputValue()).toContain('items.csv');
    await type(await input.inputValue());
  }

  await reseedWith({ name: 'Paper Comet', rarity: 'epik', price: '1,200' });
  await sees("did you mean 'epic'?");
  await screenshot('reseed-errors');
  await reseedWith({ name: 'Paper Comet', rarity: 'Epic', price: '1.20' });
  await sees('1 added, 0 changed, 0 retired');
  await screenshot('reseed-preview');
  await press('Apply');
  await sees('Version 2 is live');
  await screenshot('reseed-applied');

  await type('/buy Paper Comet');
  await press('Checkout');
  await sees('Thank you');
  await type('/admin versions');
  await sees('from items.csv');
  await screenshot('reseed-versions');
  await pick('Preview a rollback', 'Version 1');
  await sees('held by 1 player');
  await screenshot('reseed-rollback');
  await press('Apply');
  await sees('Version 3 is live');
});
