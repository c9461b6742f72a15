import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openPlayground, PHONE } from '../support/browser.ts';
import { ravenbox } from '../support/cli.ts';
import { scratchDirectory } from '../support/database.ts';
import { MEADOW } from '../support/spawns.ts';

test('on a phone, talk brings a spawn, and its winner checks the proof', async () => {
  const folder = scratchDirectory();
  const file = (name) => join(folder, name);
  writeFileSync(file('meadow.json'), JSON.stringify({ ...MEADOW, spawns: { box: 'lamp', seconds: 5 } }));
  const { page, type, sees, screenshot, overflowing, last } = await openPlayground({ CATALOG: file('meadow.json') });
  await page.setViewportSize(PHONE);
  await type('Hello <b>all</b>');
  await sees('Hello <b>all</b>');
  await page.getByRole('button', { name: 'See a spawn' }).click();
  const card = page.locator('.message', { hasText: 'Luna Moth' });
  await card.getByRole('button', { name: 'Claim' }).click();
  await sees('You are in the draw');
  await screenshot('spawn');
  await card.getByRole('button', { name: 'Proof' }).click();
  await sees('Proof of this spawn');
  expect(await overflowing()).toEqual([]);
  await screenshot('spawn-won');

  const address = new URL(await last.locator('a.file').getAttribute('href'), page.url());
  const proof = await (await fetch(address)).json();
  writeFileSync(file('good.json'), JSON.stringify(proof));
  writeFileSync(file('bad.json'), JSON.stringify({ ...proof, winner: '1' }));
  const [good, bad] = await Promise.all(
    ['good.json', 'bad.json'].map((name) => ravenbox(['verify', file(name), '--commitment', proof.commitment])),
  );
  expect(good).toMatchObject({ code: 0, stdout: expect.stringContaining(`ticket ${proof.winner} wins among 1 claim`) });
  expect(bad).toMatchObject({ code: 1, stderr: expect.stringContaining('The winner is recorded as ticket 1') });
});
