import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { adminShop } from '../support/admin.ts';
import { useBot } from '../support/bot.ts';
import { example } from '../support/catalogs.ts';
import { upload } from '../support/files.ts';

const bot = useBot();

test.each([
  ['starfall', 'first-light'],
  ['gullwing-harbour', 'reef'],
  ['delvers-rest', 'iron-chest'],
  ['duskwing', 'mothlight-pack'],
])('a newcomer to the %s preset can open %s at once', async (preset, box) => {
  const { boss, ana } = await adminShop(bot);
  await (await boss.run('admin reseed', { preset })).press('Apply');
  expect((await ana.run('open', { box })).isPublic).toBe(true);
  expect(await ana.itemCount()).toBeGreaterThanOrEqual(3);
});

// Every server starts with the built-in shop, and an id keeps its kind for ever.
test.each(readdirSync('test/fixtures/catalogs'))('the example %s can replace the built-in shop', async (file) => {
  const { boss } = await adminShop(bot, null);
  const preview = await boss.run('admin reseed', { file: upload(file, example(basename(file, '.yaml'))) });
  expect(preview.buttons).toContain('Apply');
});

test("the preview warns when a retired pet's discount would make a loop", async () => {
  const previewAfter = async (discount) => {
    const { boss } = await adminShop(bot, {
      ...example('card-game'),
      pets: [{ id: 'haggler', name: 'Haggler', perks: { discount } }],
    });
    return (await boss.run('admin reseed', { preset: 'delvers-rest' })).text;
  };
  expect(await previewAfter(50)).toContain(
    'Haggler is retired, but its holders keep its discount. With it, players can make money',
  );
  expect(await previewAfter(16)).not.toContain('keep its discount');
});
