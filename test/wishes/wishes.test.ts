import { eq } from 'drizzle-orm';
import { describe, expect, onTestFinished, test } from 'vitest';
import { pastOperation } from '../../src/features/history/api.ts';
import { pictureOf } from '../../src/features/opening/discord/picture-view.ts';
import { addWish, setMentions } from '../../src/features/wishes/api.ts';
import { wishes } from '../../src/features/wishes/tables.ts';
import { ENGLISH } from '../../src/messages/locale.ts';
import { adminShop, latestPost } from '../support/admin.ts';
import { erase, pause } from '../support/arcade.ts';
import { useBot } from '../support/bot.ts';
import { MEADOW, talk, wait } from '../support/spawns.ts';

const bot = useBot({ instances: 2 });

const BEETLES = Array.from({ length: 30 }, (_, number) => ({ id: `beetle-${number}`, rarity: 'rare' }));
const SHOP = {
  ...MEADOW,
  rarities: [{ id: 'common' }, { id: 'rare' }],
  items: [...MEADOW.items, ...BEETLES],
  boxes: [...MEADOW.boxes, { id: 'log', odds: { common: 1, rare: 9 }, draws: 100 }],
};

const wish = (player, item, game = bot.game) => addWish(game, player.actor, { typed: item });
const rowsOf = async ({ id }) =>
  (await bot.game.db.select().from(wishes).where(eq(wishes.userId, id))).map(({ thing }) => thing).sort();

describe('a wishlist', () => {
  test('is private, and is added to and taken from by name or in its list', async () => {
    const ana = await bot.player(SHOP);
    expect((await ana.run('wish list')).text).toContain('You have no wishes');
    await ana.give({ moth: 2 });
    await ana.run('wish add', { item: 'lamp' });
    const added = await ana.run('wish add', { item: 'luna MOTH' });
    expect([added.isPublic, added.choices]).toEqual([false, ['Luna Moth', 'lamp']]);
    expect(added.text).toMatch(/You now wish for Luna Moth\.[\s\S]*Luna Moth · you have 2[\s\S]*2 \/ 25 wishes/i);
    expect((await ana.suggest('wish remove', 'item', '')).map(({ value }) => value)).toEqual(['lamp', 'moth']);
    expect((await ana.suggest('wish add', 'item', ''))[0].value).toBe('beetle-0');

    expect((await added.pick('lamp')).choices).toEqual(['Luna Moth']);
    expect(await rowsOf(ana)).toEqual(['moth']);
    expect((await ana.run('wish remove', { item: 'moth' })).text).toContain('Luna Moth is off your wishlist');
    expect(await rowsOf(ana)).toEqual([]);
    expect((await ana.run('history')).text).toMatch(/Stopped wishing for Luna Moth[\s\S]*Wished for Luna Moth/);
  });

  test.each([
    ['wish add', 'cash', 'You cannot wish for cash'],
    ['wish add', 'moth', 'already on your wishlist'],
    ['wish add', 'luna', 'Luna Moth'],
    ['wish remove', 'lamp', 'lamp is not on your wishlist'],
  ])('/%s %s changes nothing', async (path, item, words) => {
    const ana = await bot.player(SHOP);
    await wish(ana, 'moth');
    expect((await ana.run(path, { item })).text).toContain(words);
    expect(await rowsOf(ana)).toEqual(['moth']);
  });

  test('holds 25, even when two processes add at once', async () => {
    const ana = await bot.player(SHOP);
    await ana.state();
    await Promise.allSettled(BEETLES.map(({ id }, index) => wish(ana, id, bot.instances[index % 2].game)));
    const rows = await rowsOf(ana);
    expect([rows.length, (await ana.state()).state.wishes.toSorted()]).toEqual([25, rows]);
    expect((await ana.run('wish add', { item: 'moth' })).text).toContain('the limit of 25 wishes');
  });

  test('keeps a retired thing, which can still be removed', async () => {
    const ana = await bot.player(SHOP);
    await wish(ana, 'beetle-1');
    await ana.server.reseed(MEADOW);
    const list = await ana.run('wish list');
    expect(list.text).toContain('no longer in the shop');
    await list.pick(/beetle/);
    expect(await rowsOf(ana)).toEqual([]);
  });

  test('is exported and erased, and is apart in each server', async () => {
    const { ana, boss } = await adminShop(bot, SHOP);
    await Promise.all([wish(ana, 'moth'), wish(boss, 'moth'), wish(await bot.player(SHOP), 'moth')]);
    expect((await boss.run('admin stats')).text).toContain('Most wished for: Luna Moth (2)');
    const exported = JSON.parse((await ana.run('privacy export')).file().toString());
    expect(exported).toMatchObject({ wishes: ['moth'], wishMentions: true, records: { wishes: [{ thing: 'moth' }] } });

    await erase(ana);
    expect([await rowsOf(ana), (await ana.run('wish list')).choices]).toEqual([[], []]);
    expect((await ana.run('card', { item: 'moth' })).text).toContain('1 player wishes for this');
  });
});

test('anyone can wish from a card, which stays as it is', async () => {
  const { ana, boss } = await adminShop(bot, SHOP);
  const card = await ana.run('card', { item: 'moth' });
  expect(card.message.embeds).toHaveLength(1);
  const answer = await card.press('Wish', boss);
  expect([answer.isPublic, answer.messages.length]).toEqual([false, 1]);
  expect([await rowsOf(ana), await rowsOf(boss)]).toEqual([[], ['moth']]);

  await (await card.press('Wish', boss)).press('Remove the wish');
  expect(await rowsOf(boss)).toEqual([]);
  expect((await ana.run('card', { item: 'cash' })).buttons).not.toContain('Wish');
});

describe('a reveal', () => {
  test('marks what was wished for when it was opened, in its text and its picture', async () => {
    const ana = await bot.player(SHOP);
    await ana.give({ lamp: 2 });
    await wish(ana, 'beetle-1');
    expect((await ana.run('open', { box: 'lamp', count: 1 })).text).not.toContain('🌠');
    await wish(ana, 'moth');
    const { text } = await ana.run('open', { box: 'lamp', count: 1 });
    expect(text).toMatch(/🌠 1 wish come true[\s\S]*Luna Moth 🌠/);

    const { version, catalog } = await ana.state();
    await ana.run('wish remove', { item: 'moth' });
    const { operation } = await pastOperation(bot.game, ana.actor, version);
    expect(pictureOf(ENGLISH, catalog, operation.outcome).cards).toMatchObject([{ id: 'moth', newBadge: 'WISH' }]);
  });

  test('of several pages has a common wish on the first', async () => {
    const ana = await bot.player(SHOP);
    await Promise.all([ana.give({ log: 20 }), wish(ana, 'moth')]);
    const reveal = await ana.run('open', { box: 'log', count: 20 });
    expect(reveal.buttons).toContainEqual(expect.stringContaining('1 / 2'));
    expect(reveal.text).toMatch(/\n\n.*Luna Moth ×\d+ 🌠/);
  });
});

describe('a spawn', () => {
  /** Whom each message that the bot sends from now on may notify. */
  function listenForPings() {
    const allowed = [];
    const listen = ({ body }) => allowed.push((body?.data ?? body)?.allowed_mentions);
    bot.discord.on('call', listen);
    onTestFinished(() => void bot.discord.off('call', listen));
    return () => allowed.splice(0).flatMap((each) => [...(each?.parse ?? []), ...(each?.users ?? [])]);
  }

  test('from chat mentions, once, only the wishers who can claim it and want to hear', async () => {
    const { server, boss, ana } = await adminShop(bot, SHOP);
    const [quiet, resting, gone, other] = ['Quiet', 'Resting', 'Gone', 'Other'].map((name) => server.join(name));
    for (const player of [ana, quiet, resting, gone]) await wish(player, 'moth');
    await wish(other, 'beetle-1');
    const list = await (await quiet.run('wish list')).press('Turn mentions off');
    expect(list.text).toContain('You are not mentioned');
    await pause(resting, 1);
    bot.discord.removeMember(server.guild, gone.person);
    await boss.run('admin settings', { 'spawn-channel': server.guild.channels[0].id });

    const pinged = listenForPings();
    await talk([ana, boss], 6);
    await bot.runDueTasks();
    const { message } = latestPost(ana, /appeared/);
    expect([message.content.match(/<@\d+>/g), [...new Set(pinged())]]).toEqual([[`<@${ana.id}>`], [ana.id]]);
    await wait(bot, 40);
    expect([pinged(), latestPost(ana, /got away/).message.content]).toEqual([[], '']);

    await list.press('Turn mentions on');
    await boss.run('admin spawn');
    expect(pinged().sort()).toEqual([ana.id, quiet.id].sort());
  });

  test('mentions ten of a crowd, and not the same ten each time', async () => {
    const { server, boss } = await adminShop(bot, SHOP);
    const crowd = Array.from({ length: 22 }, (_, number) => server.join(`Fan ${number}`));
    for (const fan of crowd) await wish(fan, 'moth');
    for (const fan of crowd.slice(0, 3)) await setMentions(bot.game, fan.actor, false);
    for (const fan of crowd.slice(3, 6)) bot.discord.removeMember(server.guild, fan.person);

    const [pinged, everPinged] = [listenForPings(), new Set()];
    for (let round = 0; round < 4; round++) {
      await boss.run('admin spawn');
      const ids = pinged();
      expect([ids.length, latestPost(boss).message.content.match(/\d{10,}/g)]).toEqual([10, ids]);
      for (const id of ids) everPinged.add(id);
    }
    expect(everPinged.size).toBeGreaterThan(10);
    expect(crowd.slice(0, 6).filter(({ id }) => everPinged.has(id))).toEqual([]);
  });
});
