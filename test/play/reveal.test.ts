import { once } from 'node:events';
import { loadImage } from '@napi-rs/canvas';
import { eq } from 'drizzle-orm';
import { expect, onTestFinished, test } from 'vitest';
import { guilds } from '../../src/catalog/tables.ts';
import { MOST_UNDER_WAY } from '../../src/discord/animations.ts';
import { revealStyleSetting } from '../../src/features/opening/api.ts';
import { ApiError } from '../../src/playground/standin/errors.ts';
import { useBot } from '../support/bot.ts';
import { example } from '../support/catalogs.ts';
import { Reply } from '../support/reply.ts';

const bot = useBot({ pictures: true });

/** Every draw of The Raven is a Third Eye, the rarest item. */
const certain = (change = (_data) => {}) =>
  example('three-boxes', (data) => {
    Object.assign(data.boxes[1], { odds: { epic: 1 }, price: { cash: 10 } });
    change(data);
  });

async function holder(data = certain(), ravens = 2) {
  const ana = await bot.player(data);
  await ana.give({ raven: ravens });
  return ana;
}

const openRaven = (options = {}) => ({ type: 'command', path: 'open', options: { box: 'raven', ...options } });
const shownBy = (player, exchange) =>
  new Reply(player, exchange, [bot.discord.messages.find([...exchange.messageIds].at(-1))]);

/** The calls that the bot makes from now on. */
function watch() {
  const calls = [];
  const note = (call) => calls.push(call);
  bot.discord.on('call', note);
  onTestFinished(() => void bot.discord.off('call', note));
  return calls;
}

/** Stops every animation at its first frame until it is hurried, or until the returned function is called. */
function holdFrames() {
  const release = new AbortController();
  bot.pause = (_milliseconds, signal) => {
    const either = AbortSignal.any([signal, release.signal]);
    return either.aborted || once(either, 'abort');
  };
  onTestFinished(() => release.abort());
  return () => release.abort();
}

async function firstFrame(ana) {
  const exchange = ana.begin(openRaven());
  await exchange.acknowledged;
  return shownBy(ana, exchange);
}

function refuseEdits(exchange, isRefused) {
  const edit = exchange.edit.bind(exchange);
  exchange.edit = (id, body, files) => {
    if (isRefused(body, files)) throw new ApiError('tooLarge');
    return edit(id, body, files);
  };
}

test('an opening is committed, then animated in three edits, and ends on the text and a picture', async () => {
  const ana = await holder();
  const calls = watch();
  const release = holdFrames();
  const first = await firstFrame(ana);
  expect([first.isPublic, first.buttons, await ana.holdings()]).toEqual([
    true,
    ['Skip'],
    { cash: 5000, raven: 1, 'third-eye': 3 },
  ]);
  release();
  const result = await ana.answerTo(first.exchange);

  expect(calls.map(({ body }) => (body.data ?? body).embeds[0].description)).toEqual([
    '# 📦 🎴 🎴 🎴\nThe lid is coming loose…',
    '# 📦 🟣 🟣 ✨\nOne more to turn over…',
    '# 📦 🟣 🟣 🌟 🟣 🌟\n## Epic!',
    '**3 items** · 🟣 Epic ×3 · 1 new',
  ]);
  expect([result.message.id, result.message.embeds[0].image.url]).toEqual([
    first.message.id,
    'attachment://drops.webp',
  ]);
  expect([String(result.file().subarray(8, 12)), (await loadImage(result.file())).width]).toEqual(['WEBP', 900]);
  expect(await ana.itemCount()).toBe(3);
});

test('only the first of a kind is marked new, even if none is left, and history keeps the mark', async () => {
  const ana = await holder(certain(), 3);
  const first = await ana.run('open', { box: 'raven', count: 2, instant: true });
  expect(first.text.match(/Third Eye.*/g)).toEqual([
    'Third Eye 🆕 · 🟣 Third Eye · 🟣 Third Eye',
    'Third Eye · 🟣 Third Eye · 🟣 Third Eye',
  ]);
  await ana.spend({ 'third-eye': 6 });
  expect((await first.press('Open again')).text).not.toMatch(/🆕|new/);
  expect((await (await ana.run('history')).pick(/2 × The Raven/)).text).toContain('🆕');
});

test('an instant opening is one call with no picture, and so is each "Open again" after it', async () => {
  const ana = await holder(certain(), 3);
  const calls = watch();
  await (await (await ana.run('open', { box: 'raven', instant: true })).press('Open again')).press('Open again');
  expect([calls.map(({ files }) => files.length), await ana.itemCount()]).toEqual([[0, 0, 0], 9]);
});

test.each([
  ['picture', [0, 1]],
  ['instant', [0]],
])('with the reveal style %s, the text comes first', async (style, files) => {
  const ana = await holder();
  const settings = revealStyleSetting.write(style);
  await bot.game.db.update(guilds).set({ settings }).where(eq(guilds.guildId, ana.server.id));
  const calls = watch();
  await ana.perform(openRaven());
  expect(calls.map((call) => call.files.length)).toEqual(files);
  expect(calls[0].body.data.embeds[0].fields[0].value).toContain('Third Eye');
});

test('an opening from a list is animated in its own message, not in the list', async () => {
  const list = await (await holder()).run('open');
  const [redrawn, opening] = (await list.pick('The Raven')).messages;
  expect([redrawn.embeds[0].title, opening.attachments.length]).toEqual(['📦 Your boxes', 1]);
});

test('"Skip" shows the result in place, and no later frame overwrites it', async () => {
  const ana = await holder();
  holdFrames();
  const first = await firstFrame(ana);
  const calls = watch();
  const result = await first.press('Skip');
  expect([result.message.id, result.message.attachments.length]).toEqual([first.message.id, 1]);
  expect(result.text).toContain('3 items · 🟣 Epic ×3');
  expect(calls.filter(({ path }) => path.includes(first.exchange.token))).toEqual([]);
});

test('a page turned while the picture is being drawn stays turned', async () => {
  const ana = (await bot.server()).join();
  await ana.give({ raven: 1_000 });
  const first = await ana.run('open', { box: 'raven', count: 1_000 });
  const second = await first.press('Next');
  const back = ana.begin({ type: 'press', message: second.message, customId: second.button('Previous').custom_id });
  await back.acknowledged;
  const turned = await shownBy(ana, back).press('Next');
  expect([turned.text, turned.message.attachments]).toEqual([second.text, []]);
});

test('a stop in mid-animation ends on the full text', async () => {
  const ana = await holder();
  holdFrames();
  const first = await firstFrame(ana);
  await bot.restart();
  expect(shownBy(ana, first.exchange).text).toContain('3 items · 🟣 Epic ×3');
});

test('a reveal stuck on its first frame loses nothing: "Skip" and /history show it after a restart', async () => {
  const ana = await holder();
  const exchange = ana.begin(openRaven());
  refuseEdits(exchange, () => true);
  const stuck = await ana.answerTo(exchange);
  expect([bot.refusals.splice(0).length, bot.logged.splice(0).length, stuck.buttons]).toEqual([3, 3, ['Skip']]);
  await bot.restart();
  expect((await stuck.press('Skip')).text).toContain('3 items · 🟣 Epic ×3');
  expect([(await ana.run('history')).text, await ana.itemCount()]).toEqual([
    expect.stringContaining('3 × Third Eye'),
    3,
  ]);
});

test('when Discord refuses the picture, the text follows without it', async () => {
  const ana = await holder();
  const exchange = ana.begin(openRaven());
  refuseEdits(exchange, (_body, files) => files.length > 0);
  const result = await ana.answerTo(exchange);
  expect([bot.refusals.splice(0).length, bot.logged.splice(0).length, result.message.attachments]).toEqual([1, 1, []]);
  expect(result.text).toContain('3 items · 🟣 Epic ×3');
});

test('a deleted message is tried once, and then left alone', async () => {
  const release = holdFrames();
  bot.discord.messages.delete((await firstFrame(await holder())).message.id);
  release();
  await bot.settled();
  expect(bot.refusals.splice(0).map(({ code }) => code)).toEqual([10008]);
});

test("an item's own image goes in the embed, and is not fetched", async () => {
  const image = `${bot.discord.apiUrl}/third eye.png`;
  const ana = await holder(certain(({ items }) => Object.assign(items[3], { image })));
  const calls = watch();
  const { message } = await ana.perform(openRaven());
  expect([message.embeds[0].thumbnail.url, message.attachments.length]).toEqual([image.replace(' ', '%20'), 1]);
  expect(calls.filter(({ method }) => method === 'GET')).toEqual([]);
});

test('under load pictures go first, and then frames', async () => {
  const ana = await holder(certain(), 1_000);
  const release = holdFrames();
  const frames = [];
  while (frames.length <= MOST_UNDER_WAY.frames) frames.push(await firstFrame(ana));
  expect(frames.findIndex(({ text }) => text.includes('Third Eye'))).toBe(MOST_UNDER_WAY.frames);
  release();
  await bot.settled();
  const results = frames.map(({ exchange }) => shownBy(ana, exchange));
  expect(results.filter(({ text }) => !text.includes('3 items · 🟣 Epic ×3'))).toEqual([]);
  expect(results.slice(MOST_UNDER_WAY.pictures).flatMap(({ message }) => message.attachments)).toEqual([]);
});

test('a burst of more animated openings than are given frames all end on the full text', async () => {
  bot.liftDeadline();
  const server = await bot.server(certain((data) => Object.assign(data.start, { raven: 1 })));
  const players = Array.from({ length: MOST_UNDER_WAY.frames + 20 }, (_, index) => server.join(`P${index}`));
  const exchanges = players.map((player) => player.begin(openRaven()));
  expect(await Promise.all(exchanges.map(({ acknowledged }) => acknowledged))).not.toContain(false);
  await bot.settled();
  const texts = exchanges.map((exchange, index) => shownBy(players[index], exchange).text);
  expect(texts.filter((text) => !text.includes('3 items · 🟣 Epic ×3'))).toEqual([]);
});
