import { expect, test } from 'vitest';
import { openPlayground, PHONE } from '../support/browser.ts';

test('the playground switches to German, and the main screens fit a phone', { timeout: 120_000 }, async () => {
  const { page, input, last, type, press, playAs, sees, overflowing, screenshot } = await openPlayground();
  await page.setViewportSize(PHONE);
  await page.getByLabel('Language').selectOption('de');
  await input.fill('/dail');
  await page.getByText('Hol dir die heutige Belohnung').waitFor();

  async function look(name, words) {
    await sees(words);
    await last.scrollIntoViewIfNeeded();
    expect(await overflowing()).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
    await screenshot(`german-${name}`);
  }

  for (const [command, words] of [
    ['shop', 'Willkommen'],
    ['daily', 'Tagesbelohnung'],
    ['buy raven', 'Dein Warenkorb'],
    ['checkout', 'Beleg'],
    ['open raven', 'geöffnet'],
    ['inventory', 'Dein Inventar'],
    ['collection', 'Sammlung'],
    ['odds raven', 'Chancen'],
    ['quests', 'Heute'],
    ['market browse', 'Markt'],
    ['help', 'Willkommen'],
    ['deal', 'Koffer'],
  ]) {
    await type(`/${command}`);
    await look(command.split(' ')[0], words);
  }

  await playAs('Admin');
  await type('/admin edit');
  await look('edit', 'bearbeiten');
  await type('/admin settings reveal-style:sofort');
  await look('settings', 'Gespeichert.');
  await press('Statistik');
  await look('stats', 'Beliebteste Boxen');
});
