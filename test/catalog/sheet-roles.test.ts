import { expect, test } from 'vitest';
import { exportSheet, exportWorkbook } from '../../src/catalog/export.ts';
import { openedSheet, writeWorkbook } from '../../src/catalog/sheet/workbook.ts';
import { documentOf, example, readInEnglish } from '../support/catalogs.ts';
import { throughSpreadsheet } from '../support/files.ts';

const [ROLE, ROUND_ROLE] = ['123456789012345678', '123456789012345000'];
const bare = documentOf(example('three-boxes'));
const shop = documentOf(
  example('three-boxes', ({ items }) => {
    Object.assign(items[0], { use: { role: ROLE, hours: '1.125' }, stock: 0, limit: 2 });
    items[1].use = { role: ROUND_ROLE };
    items[2].use = { perks: { slots: 1 }, hours: 2 };
  }),
);
const merged = (document, sheet) => readInEnglish(document, { sheet: Buffer.from(sheet) });

test('roles, hours, stock and limits come back from an export, whatever it went through', async () => {
  const csv = exportSheet(shop);
  for (const sheet of [csv, throughSpreadsheet(csv), await openedSheet(await exportWorkbook(shop))]) {
    const [first, second] = merged({ ...bare, items: [bare.items[0], bare.items[1], ...shop.items.slice(2)] }, sheet)
      .document.items;
    expect(first).toMatchObject({
      use: { role: ROLE, hours: expect.stringMatching(/^1\.1250?$/) },
      stock: '0',
      limit: '2',
    });
    expect(second.use).toEqual({ role: ROUND_ROLE });
    expect(merged(shop, sheet).document).toEqual(shop);
  }
});

test('an empty role takes its hours with it, and leaves perks alone', () => {
  const { items } = merged(shop, 'id,role,hours,stock\ntin-ring,,1.1250,"1,200"\nstorm-cloak,,3,').document;
  expect([items[0].use, items[0].stock, items[2].use]).toEqual([
    undefined,
    '1200',
    { perks: { slots: '1' }, hours: '3' },
  ]);
});

test.each([
  ['1.23457E+17,1', 'column role', 'rounded by the spreadsheet'],
  [`${ROUND_ROLE},1`, 'column role', 'rounded by the spreadsheet'],
  ['Healer,1', 'column role', "not a role's id"],
  [',1', 'column hours', 'needs a role'],
  [`${ROLE},0`, 'column hours', 'more than 0'],
])('role and hours of %s are one error', (cells, column, words) => {
  expect(merged(bare, `id,role,hours\ntin-ring,${cells}`).errors).toEqual([
    expect.stringMatching(`row 2, ${column}: .*${words}`),
  ]);
});

test("a workbook's number cell is never taken for an id", async () => {
  const workbook = await writeWorkbook('Items', [
    ['id', 'role'],
    ['tin-ring', Number(ROLE)],
  ]);
  expect(merged(bare, await openedSheet(workbook)).errors).toEqual([expect.stringContaining('rounded')]);
});
