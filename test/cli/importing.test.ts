import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ravenbox } from '../support/cli.ts';
import { scratchDirectory } from '../support/database.ts';
import { zipOf } from '../support/zip.ts';

const [ONE, TWO] = ['100000000000000001', '100000000000000002'];

test('a ZIP is read with no database, imported into a server, exported, and taken back by another', async () => {
  const folder = scratchDirectory();
  const [zip, settings] = [join(folder, 'cards.zip'), { DATA_DIR: scratchDirectory() }];
  const json = async (...args) => JSON.parse((await ravenbox([...args, '--json'], settings)).stdout);
  writeFileSync(zip, await zipOf({ 'list.csv': 'Card,Tier\nOwl,Rare', 'owl.png': 1, 'Common/Elk.png': 2 }));

  const { catalog, columns } = await json('import', zip);
  expect([catalog.items.map(({ name, art }) => [name, art.length]), columns]).toEqual([
    [
      ['Owl', 64],
      ['Elk', 64],
    ],
    { name: 'Card', rarity: 'Tier' },
  ]);
  expect(await json('import', zip, '--guild', ONE, '--replace', '--dry-run')).toMatchObject({
    applied: false,
    version: 0,
    warnings: [],
  });
  expect(await json('import', zip, '--guild', ONE, '--replace')).toMatchObject({ applied: true, version: 2, columns });
  expect((await ravenbox(['export', folder, '--guild', ONE], settings)).stdout).toContain('with 2 pictures');
  expect(await json('import', join(folder, 'shop.zip'), '--guild', TWO)).toMatchObject({
    applied: true,
    warnings: expect.not.arrayContaining([expect.stringContaining('lacks')]),
  });

  writeFileSync(zip, readFileSync(zip).subarray(0, 100));
  expect(await json('import', zip)).toEqual({ ok: false, errors: [expect.stringContaining('cut short')] });
});
