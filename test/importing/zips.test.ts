import { randomBytes } from 'node:crypto';
import { mkdirSync, readdirSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { exportZip, withContents } from '../../src/features/reseed/api.ts';
import { flat } from '../support/art.ts';
import { useBot } from '../support/bot.ts';
import { scratchDirectory } from '../support/database.ts';
import { upload } from '../support/files.ts';
import { importer } from '../support/importing.ts';
import { HEADER, picture, withHeaders, zipOf, zipWithRawNames } from '../support/zip.ts';

const bot = useBot();

const TWO = { 'Rare/Owl.png': 1, 'Rare/Elk.png': 2 };
const patched = async (edit, files = TWO) => withHeaders(await zipOf(files), edit);
const many = (count, content) =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [`Rare/${n}.png`, content]));

test('a folder gives the same shop from a Mac, from Windows and from a clean ZIP', async () => {
  const mac = (name) => Buffer.from(name.normalize('NFD'));
  const zips = [
    await zipOf({ 'Rare/Café.png': 1, 'Common/Über.png': 2 }),
    await zipWithRawNames([
      [mac('My cards/Rare/Café.png'), 1],
      [mac('__MACOSX/My cards/Rare/._Café.png'), 'resource fork'],
      [mac('My cards/.DS_Store'), 'view'],
      [mac('My cards/Common/Über.PNG'), 2],
    ]),
    await zipWithRawNames([
      [Buffer.from('Common\\\x9Aber.png', 'latin1'), 2],
      [Buffer.from('Rare\\Thumbs.db'), 'cache'],
      [Buffer.from('Rare\\Caf\x82.png', 'latin1'), 1],
    ]),
  ];
  const seen = [];
  for (const zip of zips) {
    const { bring, shop } = await importer(bot);
    const preview = await bring('cards.zip', zip, { replace: true });
    expect(preview.text).not.toContain('left out');
    await preview.press('Apply');
    seen.push([
      (await shop()).items.map(({ id, name, art, rarity }) => [id, name, art, rarity.id]),
      /alphabet/.test(preview.text),
    ]);
  }
  const [[clean]] = seen;
  expect(clean.map(([, name]) => name)).toEqual(['Über', 'Café']);
  expect(seen).toEqual([
    [clean, false],
    [clean, false],
    [clean, true],
  ]);
});

test.each([
  ['cut short or not a ZIP', async () => (await zipOf(TWO)).subarray(0, 200)],
  ['damaged where it holds Rare/Owl.png', async () => (await zipOf(TWO)).fill(7, 80, 84)],
  [
    'locked with a password',
    () => patched((header) => header.writeUInt16LE(0x801, HEADER.flags) && header.writeUInt16LE(8, HEADER.method)),
  ],
  ['usual method', () => patched((header) => header.writeUInt16LE(14, HEADER.method))],
  ['ZIP inside a ZIP', async () => zipOf({ ...TWO, 'more.zip': await zipOf(TWO) })],
  ['more than one list', () => zipOf({ 'a.csv': 'name\nMoth', 'b.json': '[]' })],
  ['no list', () => zipOf({ 'read me.txt': 'Hello' })],
  ['limit of 5,000 files', () => zipOf(many(5_001, ''))],
  [
    'limit of 500 MiB',
    async () => withHeaders(await zipOf(many(60, 'x'), {}), (header) => header.writeUInt32LE(9 << 20, HEADER.size)),
  ],
  ['larger than 10 MiB', () => zipOf({ 'Rare/Owl.png': Buffer.alloc(11 << 20) }, {})],
  [
    'damaged where',
    async () =>
      withHeaders(await zipOf({ 'Rare/Owl.png': Buffer.alloc(11 << 20) }, {}), (header) =>
        header.writeUInt32LE(100, HEADER.size),
      ),
  ],
  ['Rare/Yak.png is not a PNG', () => zipOf({ ...TWO, 'Rare/Yak.png': 'not a picture at all' })],
  ['not valid JSON', () => zipOf({ ...TWO, 'cards.json': '[{' })],
])('a bad ZIP is refused with "%s", and leaves nothing', async (cause, make) => {
  const { bring, version, stored } = await importer(bot);
  const reply = await bring('cards.zip', await make());
  expect(reply.text).toContain(cause);
  expect([reply.buttons, await version(), await stored()]).toEqual([[], 1, 0]);
});

test('a ZIP with any bytes changed is refused with a cause, or gives only its own pictures', async () => {
  const [zip, path] = [await zipOf(TWO, {}), join(scratchDirectory(), 'upload')];
  const own = [await picture(1), await picture(2)];
  const change = fc.tuple(fc.nat(zip.length - 1), fc.nat(255));
  const property = fc.asyncProperty(fc.array(change, { minLength: 1, maxLength: 3 }), async (changes) => {
    writeFileSync(path, Object.assign(Buffer.from(zip), Object.fromEntries(changes)));
    const read = await withContents({ name: 'a.zip', path }, ({ pictures }) =>
      Promise.all(pictures.map((each) => each.read())),
    ).catch(({ code }) => code);
    if (Array.isArray(read)) expect(own).toEqual(expect.arrayContaining(read));
    else expect(['unusable-file', 'bad-picture']).toContain(read);
  });
  await fc.assert(property, { seed: 15, numRuns: 300 });
});

test('pictures that do not all fit in the quota leave none behind', async () => {
  const { bring, stored } = await importer(bot);
  const { artMebibytes } = bot.game;
  onTestFinished(() => void Object.assign(bot.game, { artMebibytes }));
  bot.game.artMebibytes = 50 / 2 ** 20;
  expect([(await bring('cards.zip', await zipOf(TWO))).text, await stored()]).toEqual([
    expect.stringContaining('no room'),
    0,
  ]);
});

test('an export comes back whole in another server, from parts in any order', async () => {
  const from = await importer(bot);
  const noise = () =>
    flat(40, 40)
      .composite([{ input: randomBytes(4_800), raw: { width: 40, height: 40, channels: 3 } }])
      .png()
      .toBuffer();
  const photo = await flat(1_200, 1_600).jpeg().toBuffer();
  await from.apply(
    'cards.zip',
    await zipOf({ 'Rare/A.png': await noise(), 'Rare/B.png': await noise(), 'Epic/C.jpg': photo }),
    { replace: true },
  );
  const whole = await (await from.owner.run('admin export')).press('ZIP with art');
  expect((await from.bring('shop.zip', whole.file())).text).toContain('No change');

  const { parts } = await exportZip(bot.game, from.server.id, 7_500);
  const zips = await Promise.all(parts.map(({ open }) => buffer(open())));
  expect([zips.length > 1, Math.max(...zips.map(({ length }) => length)) <= 7_500]).toEqual([true, true]);
  const to = await importer(bot);
  const preview = await to.owner.run('admin reseed', { file: upload('shop.zip', zips.pop()) });
  expect(preview.text).toContain('This server lacks');
  await preview.press('Apply');
  for (const zip of zips) await to.bring('shop.zip', zip);
  const back = await (await to.owner.run('admin export')).press('ZIP with art');
  const contents = async (reply) => {
    const path = join(scratchDirectory(), 'upload');
    writeFileSync(path, reply.file());
    return withContents({ name: 'a.zip', path }, ({ catalog, pictures }) =>
      Promise.all([catalog.bytes, ...pictures.map((each) => each.read())]),
    );
  };
  expect(await contents(back)).toEqual(await contents(whole));
  expect(await to.stored()).toBe(3);
});

test('an upload clears away the folders that a killed process left, and none that may be in use', async () => {
  const { bring } = await importer(bot);
  const temporary = scratchDirectory();
  for (const [name, hours] of Object.entries({ 'ravenbox-upload-old': 7, 'ravenbox-upload-new': 1, other: 7 })) {
    const [folder, time] = [join(temporary, name), new Date(Date.now() - hours * 3_600_000)];
    mkdirSync(join(folder, 'upload'), { recursive: true });
    utimesSync(folder, time, time);
  }
  vi.stubEnv('TMPDIR', temporary);
  onTestFinished(() => void vi.unstubAllEnvs());
  await bring('list.csv', 'name\nOwl');
  expect(readdirSync(temporary).sort()).toEqual(['other', 'ravenbox-upload-new']);
});

test('a list may be larger than a catalog', async () => {
  const { bring } = await importer(bot);
  const { text } = await bring('list.json', `[{ "name": "Owl" }${' '.repeat(11 * 2 ** 20)}]`);
  expect(text).toContain('Owl');
});
