import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { useBot } from '../support/bot.ts';
import { example, examplePath } from '../support/catalogs.ts';
import { ravenbox } from '../support/cli.ts';
import { freshLocation, onPostgres, scratchDirectory, settingsFor, sharedDatabase } from '../support/database.ts';

const bot = useBot();
const fixture = (name) => resolve('test/fixtures/sheets', name);

function written(name, text) {
  const path = join(scratchDirectory(), name);
  writeFileSync(path, text);
  return path;
}

test('check prints the items as JSON, or else every error', async () => {
  const check = (sheet) => ravenbox(['check', fixture('base.yaml'), '--items', sheet, '--json']);
  const [good, bad] = await Promise.all([
    check(fixture('title-row.csv')),
    check(written('bad.csv', 'name,rarity\nA,epik\nB,rar')),
  ]);
  expect([good.code, bad.code]).toEqual([0, 1]);
  expect(JSON.parse(good.stdout)).toMatchObject({
    items: [{}, { id: 'rope-50-ft', name: 'Rope, 50 ft', rarity: 'rare', price: { cash: '12.50' } }, {}],
    ignoredColumns: ['Notes'],
  });
  expect(JSON.parse(bad.stdout).errors).toHaveLength(2);
  expect(bad.stderr).toContain("row 2: rarity 'epik' is unknown; did you mean 'epic'?");
});

test("reseed makes the file a new server's version 1, and a dry run makes nothing", async () => {
  const settings = settingsFor(await freshLocation());
  // Its cash has no decimals, so it could never follow the default catalog.
  const file = written('shop.json', JSON.stringify(example('banner')).replaceAll('gems', 'cash'));
  const reseed = (...options) => ravenbox(['reseed', file, '--guild', '1', ...options], settings);
  expect((await reseed('--dry-run')).stdout).toContain('Dry run, so nothing has changed. Version 1 would be: 10 added');
  expect(JSON.parse((await reseed('--json')).stdout)).toMatchObject({ applied: true, version: 1, name: 'Starfall' });
});

test.runIf(onPostgres)('a running bot uses what the command line applies on its next action', async () => {
  const ana = await bot.player();
  expect((await ana.run('shop')).text).toContain('The GeeGee');
  const settings = settingsFor((await sharedDatabase()).location);
  const { stdout } = await ravenbox(['reseed', examplePath('banner'), '--guild', ana.server.id], settings);
  expect(stdout).toContain('Cash (currency): held by 1 player');
  expect((await ana.run('shop')).text).toContain('Comet Wish');
});

test('pace prints a table, or each day as JSON, and refuses a count of days that is out of range', async () => {
  const items = ['a', 'b', 'c'].map((id) => ({ id, rarity: 'common', price: { cash: 2 } }));
  const shop = {
    format: 1,
    name: 'Shop',
    currencies: [{ id: 'cash' }],
    rarities: [{ id: 'common' }],
    daily: { cash: 1 },
    items,
  };
  const file = written('shop.json', JSON.stringify(shop));
  const [table, json, bad] = await Promise.all(
    [[], ['--days', '2', '--json'], ['--days', '0']].map((flags) => ravenbox(['pace', file, ...flags])),
  );
  expect(table.stdout).toMatch(/\n +4 +1 +2 +66%\n.*Something new on 3 of 30 days/s);
  expect(JSON.parse(json.stdout)).toEqual({
    collectable: 3,
    days: [
      { day: 1, collected: 0 },
      { day: 2, collected: 1 },
    ],
  });
  expect([bad.code, bad.stderr]).toEqual([1, expect.stringContaining('from 1 to 365')]);
});
