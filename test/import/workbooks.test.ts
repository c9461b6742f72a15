import { buffer } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { ZipFile } from 'yazl';
import { exportWorkbook } from '../../src/catalog/export.ts';
import { openedSheet } from '../../src/catalog/sheet/workbook.ts';
import { documentOf, example, readInEnglish } from '../support/catalogs.ts';
import { imported, workbook } from '../support/lists.ts';

const base = documentOf(example('built-in'));
const withSheet = async (bytes, catalog = base) => readInEnglish(catalog, { sheet: await openedSheet(bytes) });
const text = (place, words) => `<c r="${place}" t="inlineStr"><is><t>${words}</t></is></c>`;

/** A workbook with these rows of XML. */
function handMade(rows, others = {}) {
  const zip = new ZipFile();
  const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet';
  const parts = {
    'xl/workbook.xml': '<workbook><sheets><sheet name="A" sheetId="1" r:id="a"/></sheets></workbook>',
    'xl/_rels/workbook.xml.rels': `<Relationships><Relationship Id="a" Type="${type}" Target="worksheets/a.xml"/></Relationships>`,
    'xl/worksheets/a.xml': `<worksheet><sheetData>${rows}</sheetData></worksheet>`,
    ...others,
  };
  for (const [path, xml] of Object.entries(parts)) zip.addBuffer(Buffer.from(xml), path, { compress: false });
  zip.end();
  return buffer(zip.outputStream);
}

/** Changes the size that the ZIP's directory gives for its last file. */
function claiming(bytes, size) {
  const entry = bytes.lastIndexOf('PK\x01\x02');
  bytes.writeUInt16LE(8, entry + 10);
  bytes.writeUInt32LE(size, entry + 24);
  return bytes;
}

test('an exported workbook reads back as the same catalog', async () => {
  const odd = ['=SUM(A1)', "'=x", '007', 'TRUE', '1.125', '<&>'].map((name, at) => ({
    id: `odd-${at}`,
    name,
    subtitle: name,
    rarity: base.rarities[0].id,
    weight: '1.125',
  }));
  const catalog = documentOf({ ...base, items: [...base.items, ...odd] });
  const exported = await exportWorkbook(catalog);
  expect((await withSheet(exported, catalog)).document).toEqual(catalog);
  expect((await withSheet(exported)).document.items.slice(-6).map(({ subtitle }) => subtitle)).toEqual(
    odd.map(({ name }) => name),
  );
});

test('a workbook is as strict as any sheet, and its errors have its own row numbers', async () => {
  const sheet = await workbook(
    [['Notes']],
    [['Title'], [], ['name', 'rarity', 'price'], ['Imp', 'common', 0.1 + 0.2], ['Hag', 'nope', 1]],
  );
  expect((await withSheet(sheet)).errors).toEqual([expect.stringMatching(/^row 5: rarity 'nope' is unknown/)]);
});

test("a formula's error does not clear a price", async () => {
  const rows = `<row r="1">${text('A1', 'id')}${text('B1', 'price')}</row><row r="2">${text('A2', base.items[0].id)}<c r="B2" t="e"><v>#REF!</v></c></row>`;
  expect((await withSheet(await handMade(rows))).errors).toEqual([
    expect.stringContaining("'#REF!' is a formula's error"),
  ]);
});

test.each([
  ['damaged', async () => (await workbook([['name'], ['Imp']])).subarray(0, 900)],
  [
    'damaged',
    async () =>
      Buffer.from(
        (await handMade(`<row r="1">${text('A1', 'name')}</row>`)).toString('latin1').replace('>name<', '>nome<'),
        'latin1',
      ),
  ],
  ['limit of 3,000,000 cells', () => handMade(`<row r="1000000">${text('XFD1000000', 'stray')}</row>`)],
  ['limit of 500 MiB', async () => claiming(await handMade('', { 'xl/media/a.png': 'x' }), 2 ** 29)],
  ['limit of 64 MiB', async () => claiming(await handMade(''), 2 ** 27)],
])('a workbook is refused: %s', async (cause, make) => {
  const bytes = await make();
  expect((await imported(bytes)).errors).toEqual([expect.stringContaining(cause)]);
  expect((await withSheet(bytes)).errors).toEqual([expect.stringContaining(cause)]);
});
