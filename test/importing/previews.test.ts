import { expect, test } from 'vitest';
import { useBot } from '../support/bot.ts';
import { importer } from '../support/importing.ts';
import { picture, zipOf } from '../support/zip.ts';

const bot = useBot();

const LIST =
  'Name,Alias,Rarity\nMoth,Flutter,Tin\nWasp,Sting,Tin\nBee,Buzz,Tin\nAnt,March,Jade\nFly,Zip,Jade\nGnat,Speck,Opal';
const namesOf = (entries) => entries.map(({ name }) => name);

test('a zipped folder becomes a shop whose pack a new player can open', async () => {
  const { server, bring, shop } = await importer(bot);
  const preview = await bring('cards.zip', await zipOf({ 'cards/Rare/owl.png': 1, 'cards/Common/mud_imp.png': 2 }), {
    replace: true,
  });
  expect(preview.text).toContain('Common → Rare');
  expect((await preview.press('Apply')).text).toContain('Version 2 is live');
  const { items, boxes } = await shop();
  expect(items.map(({ name, art }) => [name, art.length])).toEqual([
    ['Mud Imp', 64],
    ['Owl', 64],
  ]);
  expect((await server.join().run('open', { box: boxes[0].id, instant: true })).text).toMatch(/Mud Imp|Owl/);
});

test('columns and the order of rarities can be changed, across a restart, and only the last preview applies', async () => {
  const { bring, shop } = await importer(bot);
  const first = await bring('bugs.csv', LIST, { replace: true });
  expect(first.text).toContain('Name: Name\nRarity: Rarity');
  await bot.restart();
  const renamed = await (await first.pick('Name')).pick('Alias');
  expect(renamed.text).toContain('Name: Alias');
  const reordered = await (await (await renamed.press('Reorder rarities')).pick('Opal')).press('Done');
  expect(reordered.text).toContain('Opal → Tin → Jade');
  expect((await first.press('Apply')).text).toContain('expired');
  const untouched = await (await reordered.press('Reorder rarities')).press('Done');
  expect((await untouched.press('Apply')).buttons).toContain('Edit the shop');
  const { items, rarities } = await shop();
  expect([namesOf(rarities), items[0].name]).toEqual([['Opal', 'Tin', 'Jade'], 'Flutter']);
});

test('with no likely name it asks, among any number of columns', async () => {
  const { bring } = await importer(bot);
  const row = (cell) => Array.from({ length: 30 }, (_, index) => cell(index)).join();
  const asked = await bring(
    'wide.csv',
    [row((at) => `h${at}x`), row((at) => `Moth ${at}`), row((at) => `Wasp ${at}`)].join('\n'),
  );
  expect([asked.text, asked.buttons]).toEqual([
    expect.stringContaining('Which column holds the names?'),
    expect.not.arrayContaining(['Apply']),
  ]);
  expect((await (await asked.press(/Next/)).pick('h29x')).text).toContain('Wasp 29');
});

test('files add up, even when all are previewed first, and a file imported again changes nothing', async () => {
  const { bring, apply, shop, version } = await importer(bot);
  const before = (await shop()).items.length;
  const zips = [await zipOf({ 'Rare/Owl.png': 1 }), await zipOf({ 'Rare/Elk.png': 2 })];
  const [one, two] = [await bring('1.zip', zips[0]), await bring('2.zip', zips[1])];
  await one.press('Apply');
  const again = await two.press('Apply');
  expect(again.text).toContain('Another version was applied meanwhile');
  await Promise.all([again.press('Apply'), again.press('Apply')]);
  expect([namesOf((await shop()).items.slice(before)), await version()]).toEqual([['Owl', 'Elk'], 3]);
  expect((await bring('1.zip', zips[0])).text).toContain('No change');

  await apply('elk.png', await picture(1));
  const [owl, elk] = (await shop()).items.slice(before);
  expect(elk.art).toBe(owl.art);
});

test('an import is forgotten after a day', async () => {
  const { bring } = await importer(bot);
  const preview = await bring('bugs.csv', LIST);
  const kept = bot.now;
  bot.now = new Date(kept.getTime() + 25 * 3_600_000);
  await bot.runDueTasks();
  bot.now = kept;
  expect((await preview.press('Replace instead')).text).toContain('expired');
});
