import { resolve } from 'node:path';
import { test } from 'vitest';
import { openPlayground } from '../support/browser.ts';

test('an admin sets channels, grants, undoes and reads the reports in the playground', async () => {
  const { page, type, press, pick, playAs, sees, screenshot } = await openPlayground({
    CATALOG: resolve('catalogs/starfall.yaml'),
  });
  await playAs('Admin');
  await type('/admin settings time-zone:Europe/Paris drops-channel:top-drops reveal-style:instant');
  await sees('Saved.');
  await screenshot('admin-settings');

  await playAs('Player One');
  await type('/open first-light');
  await sees('Posted in #top-drops');
  await screenshot('admin-announcement');

  await playAs('Admin');
  await type('/admin grant user:Player One item:gems amount:1,500');
  await sees('They now have 3,500 Gems');
  await press('Inspect');
  await sees('Starting kit');
  await screenshot('admin-inspect');
  await pick('Undo one', 'granted');
  await sees('Undo #3?');
  await screenshot('admin-undo');
  await press('Undo');
  await sees('Undid #3');

  await type('/admin stats');
  await screenshot('admin-stats');
  await page.getByRole('button', { name: 'Audit' }).last().click();
  await sees('The ledger balances');
  await screenshot('admin-audit');
});
