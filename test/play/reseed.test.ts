import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { presets } from '../../src/catalog/presets.ts';
import { baseOf, previewOn, withDownload } from '../../src/features/reseed/api.ts';
import { useBot } from '../support/bot.ts';
import { example, examplePath } from '../support/catalogs.ts';
import { throughSpreadsheet, upload } from '../support/files.ts';

const bot = useBot();

async function shop(data = example('three-boxes')) {
  const server = await bot.server(data);
  return { server, owner: server.join('Olga', { managesServer: true }), ana: server.join('Ana') };
}

const edited = (change) => ({ file: upload('shop.json', example('three-boxes', change)) });
const sheet = (text) => ({ items: upload('items.csv', text) });
const reseed = (owner, options) => owner.run('admin reseed', options);
const apply = async (owner, options) => (await reseed(owner, options)).press('Apply');
const versionOf = async (player) => (await player.state()).catalogVersion;

test("an owner's whole job: export, edit in a spreadsheet, preview, apply, notice a mistake, roll back", async () => {
  const { owner, ana } = await shop();
  const exported = await owner.run('admin export');
  expect(exported.isPublic).toBe(false);
  const edit = (rows) => {
    rows.find(({ id }) => id === 'storm-cloak').price = '2.50';
    rows.push({ name: 'Moon Lantern', rarity: 'Epic', price: '0.40', sell: '0.10' });
  };
  const preview = await reseed(owner, sheet(throughSpreadsheet(exported.file('items.csv'), { edit, delimiter: ';' })));
  expect(preview.text).toContain('From items.csv: 1 added, 1 changed, 0 retired');
  expect(preview.text).toContain('Moon Lantern (item): Epic, $0.40, sells for $0.10');
  expect(preview.text).toContain('Storm Cloak (item): price not sold → $2.50');
  expect(preview.text).toContain('The GeeGee: $1.50, expected resale $0.96 (64%) → $0.74 (50%)');
  expect(preview.text).toContain('Third Eye 5% → 2.5%');
  expect(await versionOf(ana)).toBe(1);

  expect((await preview.press('Apply')).text).toContain('Version 2 is live');
  await ana.buy({ 'Moon Lantern': 2 });
  const bought = await ana.holdings();
  expect(bought).toEqual({ cash: 4920, 'moon-lantern': 2 });

  const versions = await owner.run('admin versions');
  expect(versions.text).toMatch(/Version 2 \(live\).*Olga\n.*from items.csv: 1 added/);
  const rollback = await versions.pick('Version 1');
  expect(rollback.text).toContain('Moon Lantern (item): held by 1 player');
  expect((await rollback.press('Apply')).text).toContain('Version 3 is live');
  expect(await ana.holdings()).toEqual(bought);
  expect((await ana.state()).catalog.get('moon-lantern').retired).toBe(true);
  expect((await reseed(owner, { file: upload('c.yaml', exported.file('catalog.yaml')) })).text).toContain('No change');
});

test('the same file twice changes nothing, and the same entries in another order change no holding', async () => {
  const { owner, ana } = await shop();
  await ana.give({ 'tin-ring': 3, geegee: 2 });
  const held = await ana.holdings();
  const same = await reseed(owner, { file: upload('shop.yaml', readFileSync(examplePath('three-boxes'))) });
  expect(same.buttons).not.toContain('Apply');
  const reversed = edited((data) => [data.items.reverse(), data.boxes.reverse()]);
  const preview = await reseed(owner, reversed);
  expect(preview.text).toContain('The order of the items');
  await preview.press('Apply');
  expect((await reseed(owner, reversed)).text).toContain('No change');
  expect([await versionOf(ana), await ana.holdings()]).toEqual([2, held]);
});

test('the preview gives odds and prices before and after, and a cart is quoted again', async () => {
  const { owner, ana } = await shop();
  const cart = await ana.run('buy', { item: 'geegee', quantity: 2 });
  const dearer = edited(({ boxes: [geegee] }) =>
    Object.assign(geegee, { price: { cash: 2 }, odds: { common: 9, rare: 1 } }),
  );
  const preview = await reseed(owner, dearer);
  expect(preview.text).toContain('The GeeGee: $1.50 → $2.00');
  expect(preview.text).toContain('Common 80% → 90% · Rare 15% → 10% · Epic 5% → 0%');
  expect(preview.text).toContain('The Raven: $3.00, expected resale $1.77 (59%), same odds');
  await preview.press('Apply');
  expect((await cart.press('Checkout')).text).toContain('$4.00');
  expect(await ana.holdings()).toEqual({ cash: 5000 });
});

test('the preview says when a new item lacks the tag that a box needs', async () => {
  const { owner } = await shop(example('card-game'));
  const { text } = await reseed(owner, sheet('name,rarity,tags\nHat,rare,\nBoots,rare,cosmetic'));
  expect(text).toContain('Hat (item): Rare, drops from no box\n• Boots (item): Rare\n');
});

test('a reseed leaves holdings, pity counters and a live game as they are', async () => {
  const { deals, currencies } = example('deals');
  const withDeals = example('banner', (data) =>
    Object.assign(data, { deals, currencies: [...data.currencies, ...currencies] }),
  );
  const { owner, ana } = await shop(withDeals);
  await ana.give({ wish: 3 });
  await ana.run('open', { box: 'wish', count: 3, instant: true });
  const game = await (await ana.run('deal', { table: 'classic' })).press('1');
  const { state, version, holdings } = await ana.state();
  await apply(owner, edited());
  const after = await ana.state();
  expect([after.catalogVersion, after.state, after.version, [...after.holdings]]).toEqual([
    2,
    state,
    version,
    [...holdings],
  ]);
  expect((await game.press('2')).text).toContain('The Full Show');
});

test('the thread that answers players is mostly idle while a large sheet is checked', async () => {
  const { server, ana } = await shop();
  const bytes = Buffer.from(`name,rarity\n${Array.from({ length: 10_000 }, (_, n) => `Item ${n},rare`).join('\n')}`);
  await ana.state();
  const before = performance.eventLoopUtilization();
  const { summary } = await previewOn(bot.game, await baseOf(bot.game, server.id), {
    origin: { kind: 'default' },
    sheet: bytes,
  });
  expect(summary.added).toBe(10_000);
  expect(performance.eventLoopUtilization(before).utilization).toBeLessThan(0.5);
});

test('a preview outlasts a restart, and a double click applies it once', async () => {
  const { owner } = await shop();
  const preview = await reseed(owner, sheet('id,price\ntin-ring,1'));
  await bot.restart();
  for (const reply of await Promise.all([preview.press('Apply'), preview.press('Apply')])) {
    expect(reply.text).toContain('Version 2 is live');
  }
  expect((await preview.press('Cancel')).text).toContain('already been applied');
  expect(await versionOf(owner)).toBe(2);
});

test('a preview cannot be applied once overtaken, cancelled or a day old, nor without the right', async () => {
  const { owner, ana } = await shop();
  const priced = (price) => reseed(owner, sheet(`id,price\ntin-ring,${price}`));
  const [first, overtaken] = [await priced(1), await priced(2)];
  await first.press('Apply');
  expect((await overtaken.press('Apply')).text).toContain('Another version was applied since');

  const [cancelled, old] = [await priced(3), await priced(4)];
  await cancelled.press('Cancel');
  expect((await cancelled.press('Apply')).text).toContain('expired or was cancelled');
  owner.person.managesServer = false;
  expect((await old.press('Apply')).text).toContain('Manage Server');
  expect((await ana.run('admin export')).message.attachments).toEqual([]);
  owner.person.managesServer = true;
  bot.now = new Date(bot.now.getTime() + 25 * 3_600_000);
  expect((await old.press('Apply')).text).toContain('expired or was cancelled');
  expect(await versionOf(ana)).toBe(2);
});

test("one server's preview and versions are unknown in another", async () => {
  const [here, there] = [await shop(), await shop()];
  const preview = await reseed(here.owner, sheet('id,price\ntin-ring,1'));
  const visitor = there.server.join('Olga', { id: here.owner.id, managesServer: true });
  expect((await preview.press('Apply', visitor)).text).toContain('expired');
  await preview.press('Apply');
  expect((await visitor.run('admin rollback', { version: 2 })).text).toContain('There is no version 2');
});

test('an id keeps its kind and a currency its decimals, however long ago it was retired', async () => {
  const withGems = (decimals) => (data) => data.currencies.push({ id: 'gems', decimals });
  const { server, owner } = await shop(example('three-boxes', withGems(0)));
  await server.reseed(example('three-boxes'));
  await server.reseed(example('three-boxes', (data) => data.boxes.pop()));
  expect((await reseed(owner, edited(withGems(2)))).text).toMatch(
    /line \d+: currencies.gems.decimals: 'gems' has had 0/,
  );
  expect((await reseed(owner, sheet('name,rarity\nGems,rare'))).text).toContain(
    "row 2, column id: 'gems' has been of kind currency",
  );
  expect((await reseed(owner, edited(withGems(0)))).text).toContain('gems (currency): back from retirement');

  // Only a version that went in unchecked can contradict an earlier one.
  await server.reseed(example('three-boxes', withGems(2)));
  expect((await owner.run('admin rollback', { version: 1 })).text).toContain('That version cannot come back');
});

test('a resale price above any earlier purchase price is warned of, once', async () => {
  const { owner } = await shop();
  await apply(owner, sheet('id,price\ntin-ring,0.15'));
  await apply(owner, sheet('id,price\ntin-ring,9'));
  const preview = await reseed(owner, sheet('id,sell\ntin-ring,0.20'));
  expect(preview.text).toContain('Tin Ring will sell for $0.20, but has been sold for $0.15');
  await preview.press('Apply');
  expect((await reseed(owner, sheet('id,price\ntin-ring,8'))).text).not.toContain('Warnings');
  const richer = edited((data) => {
    data.items[3].sell.cash = 10;
    for (const box of data.boxes) box.price.cash = 20;
  });
  expect((await reseed(owner, richer)).text).toContain(
    'The GeeGee will be worth about $2.01, but has been sold for $1.50',
  );
});

test('every preset, and with nothing given the default, can follow the default catalog', async () => {
  const owner = (await bot.server()).join('Olga', { managesServer: true });
  expect((await reseed(owner, {})).text).toContain('No change');
  const suggested = await owner.suggest('admin reseed', 'preset', '');
  expect(suggested.map(({ value }) => value)).toEqual(presets().map(({ id }) => id));
  for (const { id, name } of presets().filter(({ id }) => id !== 'raven-runner')) {
    await apply(owner, { preset: name.toUpperCase() });
    expect((await owner.state()).catalog.current.name, id).toBe(name);
  }
  await apply(owner, sheet(`name,rarity\nSpare Bolt,${(await owner.state()).catalog.current.rarities[0].id}`));
  expect((await apply(owner, {})).text).toContain('Raven Runner');
  expect((await reseed(owner, { preset: 'raven-runner', ...edited() })).text).toContain('not both');
});

test('long lists of errors and of changes come as files, and names stay text', async () => {
  const { owner } = await shop();
  const rows = (rarity) =>
    Array.from({ length: 300 }, (_, n) => `${`[${n}](https://example.com) @everyone `.padEnd(80, '*')},${rarity}`);
  const slips = ['epik,,,', 'epic,x,,', 'epic,,x,', 'epic,,,x'].flatMap((cells, kind) =>
    Array.from({ length: 10 }, (_, n) => `Item ${kind} ${n},${cells.replace('x', 'x'.repeat(60))}`),
  );
  const refused = await reseed(owner, sheet(['name,rarity,price,sell,weight', ...slips].join('\n')));
  expect(refused.text).toContain(
    "40 errors: nothing has changed\n• row 2: rarity 'epik' is unknown; did you mean 'epic'?",
  );
  expect(String(refused.file('errors.txt')).trim().split('\n')).toHaveLength(40);

  const preview = await reseed(owner, {
    file: upload('in-the-wrong-slot.csv', ['name,rarity', ...rows('epic')].join('\n')),
  });
  expect(preview.markdown).toContain('\\[0\\](https\\://example.com) \\@everyone');
  expect(String(preview.file('changes.txt'))).toContain('[299](https://example.com)');
});

test("only the attachment's own address is fetched, and no more of it than the limit", async () => {
  const asked = [];
  const host = createServer(({ url }, response) => {
    asked.push(url);
    if (url === '/moved') response.writeHead(302, { location: '/elsewhere' }).end();
    else response.writeHead(url === '/huge' ? 200 : 404).end(url === '/huge' ? Buffer.alloc(11 << 20) : '');
  }).listen(0, '127.0.0.1');
  onTestFinished(() => void host.close().closeAllConnections());
  await once(host, 'listening');
  const origin = `http://127.0.0.1:${host.address().port}`;
  const refusalOf = (path, size = 1) =>
    withDownload({ name: 'a.yaml', url: origin + path, size }, async () => 'taken').catch(({ code }) => code);
  expect([await refusalOf('/moved'), await refusalOf('/gone')]).toEqual(['download-failed', 'download-failed']);
  expect([await refusalOf('/huge'), await refusalOf('/declared', 11 << 20)]).toEqual([
    'invalid-catalog',
    'invalid-catalog',
  ]);

  const { owner } = await shop();
  await apply(owner, sheet(`id,image\ntin-ring,${origin}/picture.png`));
  expect(asked).toEqual(['/moved', '/gone', '/huge']);
});

test('rollback suggests the earlier versions, newest first, and only to an admin', async () => {
  const { owner, ana } = await shop();
  await apply(owner, sheet('id,price\ntin-ring,8'));
  await apply(owner, sheet('id,price\ntin-ring,9'));
  expect(await owner.suggest('admin rollback', 'version', '')).toEqual([
    { name: expect.stringMatching(/^2 · Mar 10, 2027 · .*from items\.csv$/), value: 2 },
    { name: '1 · Mar 10, 2027 · The catalog that the server started with', value: 1 },
  ]);
  expect(await owner.suggest('admin rollback', 'version', '1')).toMatchObject([{ value: 1 }]);
  expect(await ana.suggest('admin rollback', 'version', '')).toEqual([]);
});

test('a preview warns that those who have played get no kit in a new currency', async () => {
  const { owner } = await shop();
  expect((await reseed(owner, { preset: 'starfall' })).text).toContain(
    'no second starting kit, and so not its 2,000 Gems',
  );
  const richerKit = edited((data) => Object.assign(data.start, { cash: 99 }));
  expect((await reseed(owner, richerKit)).text).not.toContain('Warnings');
});

test('a preview names amounts as players see them, and knows that a featured item drops', async () => {
  const { text } = await reseed((await shop()).owner, { preset: 'starfall' });
  expect(text).toContain('The shop: daily $10.00 → 500 Gems');
  expect(text).toContain('(pack): 150 Stardust');
  expect(text).toContain('Vesper the Comet (item): 5★, sells for 150 Stardust\n');
});

test('a version says which preset, and which sheet, it came from', async () => {
  const { owner } = await shop();
  const preview = await reseed(owner, { preset: 'starfall', ...sheet('name,rarity') });
  expect(preview.text).toContain('From the preset starfall with items.csv: ');
  await preview.press('Apply');
  await apply(owner, { preset: 'raven-runner' });
  const { text } = await owner.run('admin versions');
  expect(text).toMatch(/from the preset raven-runner: .*from the preset starfall with items\.csv: /s);
});
