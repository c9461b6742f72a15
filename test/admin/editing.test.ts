import { describe, expect, test } from 'vitest';
import { applyEdit, proposeEdit } from '../../src/features/editing/api.ts';
import { storedText } from '../../src/features/reseed/versions.ts';
import { snowflake } from '../../src/playground/standin/snowflake.ts';
import { adminShop } from '../support/admin.ts';
import { flat } from '../support/art.ts';
import { useBot } from '../support/bot.ts';
import { example } from '../support/catalogs.ts';
import { upload } from '../support/files.ts';

const bot = useBot();

async function editor(change?) {
  const shop = await adminShop(bot, example('three-boxes', change));
  const { server, boss } = shop;
  const version = async () => (await bot.game.server(server.id)).catalogVersion;
  const stored = async () => JSON.parse((await storedText(bot.game.db, server.id, await version())).document);
  const as = (admin) => ({
    item: (name, options = {}) => admin.run('admin item', { name, ...options }),
    box: (name, options = {}) => admin.run('admin box', { name, ...options }),
    remove: (thing) => admin.run('admin remove', { thing }),
  });
  const entry = async (section, id) => (await stored())[section].find((each) => each.id === id);
  return { ...shop, ...as(boss), other: as(server.join('Cleo', { managesServer: true })), version, stored, entry };
}

const applied = async (preview) => (await preview).press('Apply');

describe('/admin item', () => {
  test('changes only what is given, as a version that can be rolled back', async () => {
    const { item, entry, boss, version } = await editor();
    const [before, was] = [await version(), await entry('items', 'tin-ring')];
    const preview = await item('TIN ring', { price: '$1,200.50', stock: 5 });
    expect(preview.text).toContain('Tin Ring (item): stock none → 5; price not sold → $1,200.50');
    expect([preview.text.includes('Boxes'), await version()]).toEqual([false, before]);
    const done = await preview.press('Apply');
    expect(await entry('items', 'tin-ring')).toEqual({ ...was, price: { cash: '1200.50' }, stock: '5' });
    expect((await boss.run('admin versions')).text).toContain('an edit of Tin Ring');
    expect((await boss.run('admin audit')).text).toContain(`version ${before + 1}`);
    await applied(done.press('Roll back'));
    expect(await entry('items', 'tin-ring')).toEqual(was);
    expect((await item('tin-ring', { sell: '0.1' })).text).toContain('No change');
  });

  test('adds a timed role that players can buy and use, and that no box gives away', async () => {
    const { item, entry, role, ana } = await editor();
    const preview = await item('VIP Pass', { role: role.id, hours: '1,5', price: '20', limit: 1 });
    expect(preview.text).toContain(`Using it gives <@&${role.id}>`);
    await preview.press('Apply');
    expect(await entry('items', 'vip-pass')).toMatchObject({ weight: '0', use: { role: role.id, hours: '1.5' } });
    expect((await item('vip pass', { hours: '48' })).text).toContain('hours 1.5 → 48');
    await ana.run('buy', { item: 'VIP Pass' });
    await ana.run('checkout');
    expect((await ana.run('use', { item: 'VIP Pass' })).text).toContain('for 1.5 hours');
  });

  test('warns of a role that the bot cannot give', async () => {
    const { item, server } = await editor();
    const role = { id: snowflake(), name: 'Owner', position: 200 };
    server.guild.roles.push(role);
    bot.discord.addGuild(server.guild);
    expect((await item('Crown', { role: role.id })).text).toContain("drag the bot's role above it");
  });

  test('gives a new item a free id, a picture, and the tags that every box needs', async () => {
    const { item, entry } = await editor(({ items, boxes }) => {
      for (const each of [...items, ...boxes]) each.tags = ['loot'];
    });
    const preview = await item('Raven', { picture: upload('raven.png', await flat(40, 40).png().toBuffer()) });
    expect(preview.message.embeds[0].thumbnail).toBeDefined();
    await preview.press('Apply');
    expect(await entry('items', 'raven-2')).toMatchObject({ tags: ['loot'], art: expect.stringMatching(/^\w{64}$/) });
    const untagged = (await item('Tin Rings', { tags: 'other' })).text;
    for (const words of ['No box drops Tin Rings', "'loot' for", 'To change Tin Ring'])
      expect(untagged).toContain(words);
  });

  test.each([
    [{ price: '1,200' }, "Tin Ring › price: '1,200' is ambiguous"],
    [{ price: '5 gems' }, 'alone or before cash'],
    [{ price: '1.234567' }, 'Tin Ring › price › cash: 1.234567 has more decimals'],
    [{ rarity: 'epci' }, "did you mean 'epic'"],
    [{ hours: '3' }, 'Tin Ring › hours: says how long a role lasts'],
    [{ emoji: 'ring' }, 'Tin Ring › emoji: must be one emoji'],
    [{ sell: '40' }, 'The GeeGee'],
    [{ picture: upload('ring.png', 'no picture') }, 'ring.png'],
  ])('refuses %j, and names the cause', async (options, words) => {
    const { item } = await editor();
    const reply = await item('tin-ring', options);
    expect([reply.text, reply.buttons]).toEqual([expect.stringContaining(words), []]);
    expect(reply.text).not.toMatch(/\b(line|row|column)\b/);
  });

  test('suggests what there is, then the name as typed, and only to admins', async () => {
    const { boss, ana } = await editor();
    const names = async (player) => (await player.suggest('admin item', 'name', 'tin')).map(({ name }) => name);
    expect([await names(boss), await names(ana)]).toEqual([['Tin Ring · Common', 'New: tin'], []]);
  });
});

describe('/admin box', () => {
  test('changes odds, and shows that box alone', async () => {
    const { box, entry } = await editor();
    const preview = await box('The Raven', { odds: 'Common: 60%, rare 39,5; epic 0.5' });
    expect([preview.text.includes('Common 50% → 60%'), preview.text.includes('GeeGee')]).toEqual([true, false]);
    await preview.press('Apply');
    expect(await entry('boxes', 'raven')).toMatchObject({
      draws: '3',
      odds: { common: '60', rare: '39.5', epic: '0.5' },
    });
  });

  test('makes one that can be opened from a name and a price', async () => {
    const { box, ana } = await editor();
    await applied(box('Mystery Box', { price: '2' }));
    await ana.give({ 'mystery-box': 1 });
    expect((await ana.run('open', { box: 'Mystery Box', instant: true })).text).toContain('Opening #');
    expect((await box('Empty', { tags: 'none' })).text).toContain('Empty › tags: no item');
  });
});

describe('/admin remove', () => {
  test('takes a thing out of what gives it, and the item comes back as it was', async () => {
    const { remove, item, stored, entry } = await editor((data) => {
      data.start['tin-ring'] = 1;
      data.boxes.push({ id: 'price', prizes: [{ id: 'tin-ring' }, { id: 'bent-quill' }] });
    });
    const was = await entry('items', 'tin-ring');
    await applied(remove('Tin Ring'));
    const { start, items, boxes } = await stored();
    expect([start, items.length, boxes.at(-1).prizes]).toEqual([{ cash: '50' }, 3, [{ id: 'bent-quill' }]]);
    await applied(item('Tin Ring'));
    expect(await entry('items', 'tin-ring')).toEqual(was);
  });

  test('says what stands in the way', async () => {
    const { remove } = await editor(({ boxes }) => {
      boxes[1].price['tin-ring'] = 1;
    });
    expect((await remove('tin-ring')).text).toContain('Change or remove these first: The Raven › price');
    expect((await remove('third-eye')).text).toMatch(/The GeeGee › odds › epic.*without Third Eye/s);
    expect((await remove('cash')).text).toContain('its only one');
    expect((await remove('zeppelin')).text).toContain('Nothing in the shop is called “zeppelin”');
  });
});

describe('two admins at once', () => {
  test('keep every edit to something else, each once', async () => {
    const { item, other, entry, version } = await editor();
    const before = await version();
    const previews = [
      await item('tin-ring', { price: '2' }),
      await other.item('tin-ring', { stock: 9 }),
      await other.item('Feather'),
    ];
    const replies = await Promise.all([...previews, ...previews].map(applied));
    expect(replies.filter(({ text }) => !text.includes('is live'))).toEqual([]);
    expect(await entry('items', 'tin-ring')).toMatchObject({ price: { cash: '2' }, stock: '9' });
    expect([(await entry('items', 'feather')).name, await version()]).toEqual(['Feather', before + 3]);
  });

  test('see both values of a clash, and choose', async () => {
    const { item, other, entry } = await editor();
    const mine = await item('tin-ring', { price: '2', stock: 4 });
    await applied(other.item('tin-ring', { price: '3' }));
    const clash = await mine.press('Apply');
    expect(clash.text).toContain('Tin Ring › price\nTheirs: 3\nYours: 2');
    expect((await entry('items', 'tin-ring')).price).toEqual({ cash: '3' });
    await applied(other.item('tin-ring', { limit: 2 }));
    await clash.press('Apply');
    expect(await entry('items', 'tin-ring')).toMatchObject({ price: { cash: '2' }, stock: '4', limit: '2' });
  });

  test('are checked together, as two sound edits can make a profit', async () => {
    const { item, other, version } = await editor();
    const mine = await item('third-eye', { sell: '6' });
    await applied(other.box('geegee', { price: '1' }));
    const before = await version();
    expect([(await mine.press('Apply')).text, await version()]).toEqual([
      expect.stringContaining('no longer fits'),
      before,
    ]);
  });

  test('are told when a form was opened before the other one applied', async () => {
    const { other, boss, version, stored } = await editor();
    const seen = await version();
    await applied(other.remove('bent-quill'));
    const changes = [{ kind: 'set', at: ['items', 'bent-quill', 'name'], value: 'Quill' }];
    const { actor } = boss;
    const { clashes, draft } = await proposeEdit(bot.game, actor, { name: 'Bent Quill', changes, seen });
    expect(clashes.map(({ place }) => place)).toEqual(['Quill']);
    await applyEdit(bot.game, actor, draft);
    expect((await stored()).items.at(-1)).toMatchObject({ id: 'bent-quill', name: 'Quill', rarity: 'common' });
  });
});
