import { expect, test } from 'vitest';
import { useBot } from '../support/bot.ts';
import { example } from '../support/catalogs.ts';
import { throughSpreadsheet, upload } from '../support/files.ts';

const bot = useBot();

const ownerOf = async (data) => (await bot.server(data)).join('Olga', { managesServer: true });
const sheet = (text) => ({ items: upload('items.csv', text) });
const file = (data) => ({ file: upload('shop.json', data) });
const apply = async (owner, options) => (await owner.run('admin reseed', options)).press('Apply');
const catalogOf = async (player) => (await player.state()).catalog;

/** A long preview is whole only in its file. */
async function previewOf(owner, options) {
  const preview = await owner.run('admin reseed', options);
  return preview.message.attachments.length > 0 ? String(preview.file('changes.txt')) : preview.text;
}

test('a retired item that an older sheet lists returns with the keys that no sheet has', async () => {
  const keys = {
    price: { cash: 9 },
    sell: { cash: 0.5 },
    use: { give: { cash: 1 } },
    stats: { luck: 2 },
    stock: 5,
    limit: 2,
  };
  const data = example('three-boxes', ({ items }) =>
    items.push({ id: 'charm', name: 'Charm', rarity: 'rare', ...keys }),
  );
  const owner = await ownerOf(data);
  const exported = await owner.run('admin export');
  await apply(owner, file(example('three-boxes')));
  expect((await catalogOf(owner)).get('charm').retired).toBe(true);
  await apply(owner, sheet(exported.file('items.csv')));
  expect(String((await owner.run('admin export')).file('catalog.yaml'))).toBe(String(exported.file('catalog.yaml')));
});

test("the guide's new row drops from the built-in shop's boxes, those with thresholds too", async () => {
  const owner = await ownerOf();
  const models = { 'pigeon-footman': 'card-box', 'last-dodo': 'card-box', 'dapper-bow-tie': 'cosmetic-box' };
  const addRows = (rows) => {
    for (const model of Object.keys(models)) {
      const { rarity, tags } = rows.find(({ id }) => id === model);
      rows.push({ name: `New ${model}`, rarity, tags });
    }
  };
  const edited = sheet(throughSpreadsheet((await owner.run('admin export')).file('items.csv'), { edit: addRows }));
  expect(await previewOf(owner, edited)).not.toMatch(/no box/i);
  await apply(owner, edited);
  const catalog = await catalogOf(owner);
  for (const [model, id] of Object.entries(models)) {
    const box = catalog.get(id);
    expect(box.chanceOf(`new-${model}`), model).toBeDefined();
    if (box.drawnBy === 'thresholds') expect(box.chanceOf(`new-${model}`)).toEqual(box.chanceOf(model));
  }
  // Only some of the hats are in the Card Box, so a new one is not.
  expect(catalog.get('card-box').chanceOf('new-dapper-bow-tie')).toBeUndefined();
});

test('the preview warns of a new item that nothing drops, unless its weight is 0', async () => {
  const preview = await previewOf(
    await ownerOf(),
    sheet('name,rarity,tags,weight\nStray,rare,lost,\nKept,rare,card,0'),
  );
  expect(preview).toContain('No box drops this new item: Stray.');
});

test('a preset can be the very first thing that a server asks for', async () => {
  const owner = await ownerOf();
  expect((await apply(owner, { preset: 'gullwing-harbour' })).text).toContain('Version 2 is live');
});

test('a change of preset warns that money changes its meaning and that slots may overflow', async () => {
  const owner = await ownerOf();
  for (const other of [{ preset: 'delvers-rest' }, file(example('adventurer'))])
    expect(await previewOf(owner, other)).toMatch(/The currency gold keeps its id.*retired items still fill theirs/s);
  expect(await previewOf(owner, sheet('id,name\nlast-dodo,Dodo'))).not.toMatch(/keeps its id|still fill/);
});
