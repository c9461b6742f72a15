import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { ravenbox } from '../support/cli.ts';
import { scratchDirectory } from '../support/database.ts';
import { workbook } from '../support/lists.ts';

test('import prints a catalog that check accepts, with a workbook as its sheet', async () => {
  const [catalog, sheet] = ['shop.yaml', 'more.xlsx'].map((name) => join(scratchDirectory(), name));
  const made = await ravenbox(['import', resolve('test/fixtures/lists/cards.csv')]);
  expect(made.stderr).toContain("'n/a' is not the address of a picture");
  writeFileSync(catalog, made.stdout);
  writeFileSync(
    sheet,
    await workbook([
      ['name', 'rarity', 'subtitle'],
      ['Imp', 'C', 'the Damp'],
    ]),
  );
  expect((await ravenbox(['check', catalog, '--items', sheet])).stdout).toContain('9 items and 2 boxes');

  const added = await ravenbox(['import', sheet, '--base', catalog, '--column', 'name=Subtitle', '--json']);
  const {
    catalog: { items },
    columns,
  } = JSON.parse(added.stdout);
  expect([items.length, items.at(-1).name, columns.name]).toEqual([9, 'the Damp', 'subtitle']);
});
