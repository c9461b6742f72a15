import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { demoGuild } from '../../src/playground/demo-guild.ts';
import { openPlayground } from '../support/browser.ts';
import { example } from '../support/catalogs.ts';
import { scratchDirectory } from '../support/database.ts';

test("a player tops up, then uses items, one of which gives the playground's VIP role for a while", async () => {
  const CATALOG = join(scratchDirectory(), 'catalog.json');
  const use = { role: demoGuild().roles[0].id, hours: 0.001 };
  const catalog = example('built-in', (data) => {
    data.items.push({ id: 'pass', name: 'VIP Pass', emoji: '🎫', rarity: 'epic', use });
    Object.assign(data.start, { pass: 1, 'piggy-bank': 3, 'dawn-espresso': 1 });
  });
  writeFileSync(CATALOG, JSON.stringify(catalog));
  const { page, type, press, pick, sees, screenshot } = await openPlayground({ CATALOG });

  await type('/topup');
  await screenshot('topup-store');
  await pick('Choose a pack', 'Pouch of Credits');
  await sees('Card number');
  await screenshot('topup-blank');
  await press(/Fill in pretend details/);
  await sees('Nevermore');
  await screenshot('topup-filled');
  expect(await page.locator('.messages input, dialog').count()).toBe(0);
  await press('Accept');
  await sees('500 Credits');
  await sees('Thank you');
  await screenshot('topup-receipt');

  for (const item of ['piggy-bank', 'dawn-espresso', 'pass']) await type(`/use ${item}`);
  const badge = page.locator('.person .role', { hasText: 'VIP' });
  await badge.waitFor();
  await screenshot('use');
  await badge.waitFor({ state: 'detached' });
});
