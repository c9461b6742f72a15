import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { openPlayground, PHONE } from '../support/browser.ts';

test.each(['raven-runner', 'starfall', 'delvers-rest', 'gullwing-harbour', 'duskwing'])(
  'in %s, a newcomer on a phone gets from /shop to a reveal in two presses',
  async (preset) => {
    const { page, last, type, press, sees, overflowing, screenshot } = await openPlayground({
      CATALOG: resolve(`catalogs/${preset}.yaml`),
    });
    await page.setViewportSize(PHONE);
    await type('/shop');
    await last.getByRole('img').evaluate((image) => image.decode());
    await screenshot(`phone-${preset}`);
    await last.locator('.button').first().click();
    await sees(/[0-9a-f]{64}/);
    expect(await overflowing()).toEqual([]);
    await press(/^Buy and open/);
    await last.getByRole('button', { name: 'Buy more' }).waitFor();
    expect(await overflowing()).toEqual([]);
  },
);
