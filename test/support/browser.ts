import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { start } from './cli.ts';
import { scratchDirectory } from './database.ts';

/** A little over the time after a redraw in which the bot takes no press that commits. */
const READING_MS = 550;

export const PHONE = { width: 390, height: 844 };

function findChromium() {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, 'chromium'));
  const found = process.env.CHROMIUM || onPath.find(existsSync);
  if (!found) throw new Error('Install chromium, or set CHROMIUM to a browser like it');
  return found;
}

/** Opens a playground's page. The test fails if the page logs an error or asks for anything from elsewhere. */
export async function visit(url) {
  const browser = await chromium.launch({ executablePath: findChromium() });
  const page = await browser.newPage({ viewport: { width: 1000, height: 820 } });
  const troubles = [];
  page.setDefaultTimeout(15_000);
  page.on('pageerror', (error) => troubles.push(error.message));
  page.on('console', (message) => message.type() === 'error' && troubles.push(message.text()));
  page.on('request', (request) => request.url().startsWith(url) || troubles.push(request.url()));
  onTestFinished(async () => {
    await browser.close();
    expect(troubles).toEqual([]);
  });
  await page.goto(url);

  const input = page.getByLabel('Command');
  const last = page.locator('.message').last();
  const read = () => page.waitForTimeout(READING_MS);
  return {
    page,
    read,
    input,
    last,
    async type(command) {
      const before = await page.locator('.message').count();
      await input.fill(command);
      await input.press('Enter');
      await page.locator('.message').nth(before).waitFor();
    },
    async press(name) {
      const button = last.getByRole('button', { name, exact: typeof name === 'string' });
      await button.waitFor();
      await read();
      await button.click();
    },
    async pick(placeholder, name) {
      await last.getByRole('combobox', { name: placeholder }).click();
      await read();
      await last.getByRole('option', { name }).first().click();
    },
    playAs: (name) => page.getByRole('button', { name }).click(),
    /** Waits for the text in the newest message. */
    sees: (text) => last.getByText(text).first().waitFor(),
    /** The text of each part of the newest message that is wider than its room. */
    overflowing: () =>
      last
        .locator('div')
        .evaluateAll((all) =>
          all.filter((each) => each.scrollWidth > each.clientWidth + 1).map((each) => each.textContent),
        ),
    /** Saved in `screenshots/`, for looking at. */
    screenshot: (name) => page.screenshot({ path: `screenshots/${name}.png` }),
  };
}

/** Runs `ravenbox start` with no token, and opens its page. */
export async function openPlayground(settings = {}) {
  const [url] = await start({ DATA_DIR: scratchDirectory(), PORT: '0', ...settings }).printed(/http:\S+/);
  return visit(url);
}
