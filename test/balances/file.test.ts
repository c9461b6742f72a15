import { expect, test } from 'vitest';
import { writeWorkbook } from '../../src/catalog/sheet/workbook.ts';
import { readBalances } from '../../src/features/balances/file/read.ts';
import { ENGLISH } from '../../src/messages/locale.ts';

const COINS = { id: 'coins', name: 'Coins', symbol: '$', decimals: 0 };
const [A, B] = ['123456789012345678', '1234567890123456789'];

async function read(content, name = 'list.csv', currency = COINS) {
  const { errors, rows, notes } = await readBalances(Buffer.from(content), name, currency);
  const written = (texts) => texts.map((text) => ENGLISH.plain(text));
  return errors ? { errors: written(errors) } : { rows: Object.fromEntries(rows), notes: written(notes) };
}

test.each([
  ['a total before its parts', `Rank;User ID;Cash;Bank;Total\n1;${A};1;1;1200\n2;${B};1;1;15`],
  ['cash and bank, with a debt and a blank', `user_id,cash,bank\n${A},-300,1500\n${B},,15`],
  ['the one column of amounts', `Rank\tName\tMember\tLevel\tShells\n1\tAna\t${A}\t7\t1200\n2\t99\t${B}\t3\t15`],
  ['a heading that is only a sign', `#,User ID,💰\n1,${A},1200\n2,${B},15`],
  ['the column named after the currency', `id,gems,coins\n${A},1,1200\n${B},2,15`],
  ['titles and spellings', `Our server\n\nUser ID,Balance\n<@${A}>,"$1,200"\n\n'${B},15.00 coins`],
  ["a server's id beside the member's", `guild_id,id,amount\n${B},${A},1 200\n${B},${B},+15`],
  ['bare JSON numbers', `[{"user_id":${A},"total":1200,"bio":"a, ${B}, \\"b"},{"user_id":${B},"total":15}]`],
  [
    'nested JSON',
    `{"users":[{"user":{"id":"${A}"},"money":{"cash":200,"bank":1000}},{"user":{"id":"${B}"},"money":{"cash":15}}]}`,
  ],
  ['JSON from id to amount', `{"${A}":1200,"${B}":15}`],
  ['JSON from server to id to purse', `{"${B}":{"${A}":{"wallet":200,"bank":1000},"${B}":{"wallet":15,"bank":0}}}`],
])('reads %s', async (_what, content) => {
  expect(await read(content, 'list')).toEqual({ rows: { [A]: 1200, [B]: 15 }, notes: [] });
});

test.each(['-250', '−250', '-$250', '$-250', '(250)', '250-'])('%s counts as 0, with a note', async (amount) => {
  expect(await read(`id,total\n${A},${amount}`)).toEqual({
    rows: { [A]: 0 },
    notes: ['row 2: the amount is negative, and counts as 0'],
  });
});

test.each([
  [`id,total\n${A},1\n1.23457E+17,2`, /^row 3: .*rounded.*set to Text/],
  ['id,total\n123456789012345000,1\n223456789012345000,2', /^row 2: .*rounded/],
  ['[{"id":123456789012345680,"total":1},{"id":223456789012345660,"total":2}]', /^row 1: .*rounded/],
  [`id,total\n${A},1\n<@${A}>,2`, /^row 3: has the same id as row 2/],
  [`id,total\n${A},1\nAna,2`, /^row 3: 'Ana' is not a user id/],
  [`id,total\n${A},1\n${B},Infinity`, /^row 3: 'Infinity' is not an amount/],
  [`id,total\n${A},1\n${B},`, /^row 3: has no amount/],
  [`id,total\n${A},1\n${B},1,200`, /^row 3: has more cells/],
  [`id,total\n${A},1.5`, /^row 2: '1.5' has more decimals/],
  [`id,total\n${A},5k`, /^row 2: .*in full/],
  [`id;total\n${A};1,200`, /^row 2: .*ambiguous/],
  [`id,cash,bank\n${A},1000000000000000,1`, /^row 2: .*more than a member can hold/],
  [`${A},1\n${B},2`, /no headings/],
  [`id,money,bank\n${A},1,2`, /'money' and 'bank' could each be the balance/],
  ['name,total\nAna,1', /no column holds user ids/],
])('refuses %j', async (content, error) => {
  expect(await read(content, 'list')).toEqual({ errors: [expect.stringMatching(error)] });
});

test('in a workbook an id must be text, and a number means what it says', async () => {
  const sheet = (id) =>
    writeWorkbook('Balances', [
      ['User ID', 'Total'],
      [id, 1.125],
    ]);
  const fine = { ...COINS, decimals: 3 };
  expect((await read(await sheet(A), 'list.xlsx', fine)).rows).toEqual({ [A]: 1125 });
  expect((await read(await sheet(Number(A)), 'list.xlsx', fine)).errors).toEqual([
    expect.stringMatching(/^row 2: .*rounded/),
  ]);
});

test('a list past the limit is refused by name', async () => {
  expect(await read(`id,total\n${'1,1\n'.repeat(200_001)}`)).toEqual({
    errors: ['the list is past the limit of 200,000 rows'],
  });
});
