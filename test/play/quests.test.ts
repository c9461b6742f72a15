import { describe, expect, test } from 'vitest';
import { Catalog } from '../../src/catalog/catalog.ts';
import { compileDefinitions } from '../../src/catalog/compile/definitions.ts';
import { readCatalog } from '../../src/catalog/read.ts';
import { stepsIn } from '../../src/features/quests/deeds.ts';
import { runningQuests } from '../../src/features/quests/schedule.ts';
import { ENGLISH } from '../../src/messages/locale.ts';
import { useBot } from '../support/bot.ts';
import { documentOf } from '../support/catalogs.ts';

const bot = useBot();

const ROLE = '400000000000000001';
const LAMPS = {
  id: 'lamps',
  name: 'Light two lamps',
  every: 'daily',
  do: 'open',
  of: 'lamp',
  count: 2,
  reward: { dust: 10 },
};
const SHOP = {
  format: 1,
  name: 'Moths',
  currencies: [
    { id: 'cash', name: 'Cash' },
    { id: 'dust', name: 'Dust' },
  ],
  rarities: [
    { id: 'common', name: 'Common' },
    { id: 'rare', name: 'Rare' },
  ],
  start: { cash: 50, lamp: 20 },
  daily: { cash: 3 },
  items: [
    { id: 'tiger', rarity: 'common', price: { cash: 5 }, craft: { cash: 9 } },
    { id: 'luna', rarity: 'rare' },
  ],
  boxes: [{ id: 'lamp', name: 'Lamp', price: { cash: 20 }, draws: 2, odds: { common: 1 } }],
  packs: [{ id: 'purse', price: { cash: 20 }, give: { lamp: 1 } }],
  deals: [{ id: 'table', currency: 'cash', perDay: 1, cases: [1, 2, 3] }],
  quests: [LAMPS],
};

const catalogOf = (changes) => new Catalog(compileDefinitions(documentOf({ ...SHOP, ...changes })));
const open = (player, count = 2) => player.run('open', { box: 'lamp', count, instant: true });
const dustOf = async (player) => (await player.holdings()).dust ?? 0;

/** Does the quest, and claims it if that is offered. */
async function playAt(player, instant) {
  bot.now = new Date(instant);
  await open(player);
  const quests = await player.run('quests');
  if (quests.buttons.includes('Claim')) await quests.press('Claim');
  return dustOf(player);
}

test('the reveal that finishes a quest says so, and a double click on Claim pays once', async () => {
  const ana = await bot.player(SHOP);
  expect((await open(ana, 1)).text).not.toContain('Quest');
  const halfway = await ana.run('quests');
  expect(halfway.text).toMatch(/Light two lamps\nOpen 2 × Lamp\n.* 1\/2/);
  expect(halfway.buttons).not.toContain('Claim');
  const reveal = await open(ana, 5);
  expect(reveal.text).toContain('Quest finished: Light two lamps');
  expect((await open(ana)).text).not.toContain('Quest');
  const quests = await ana.run('quests');
  await Promise.all([quests.press('Claim'), quests.press('Claim'), reveal.press('Claim quest')]);
  expect(await dustOf(ana)).toBe(10);
  expect((await ana.run('quests')).text).toContain('2/2 · Claimed');
  expect((await ana.run('history')).text).toMatch(/Quest reward: 10.* Dust for Light two lamps/);
});

test('buying, selling, crafting and the daily count, and one Claim pays them all', async () => {
  const quests = ['buy', 'sell', 'craft', 'daily'].map((deed) => ({
    id: deed,
    every: 'weekly',
    do: deed,
    reward: { dust: 1 },
  }));
  const ana = await bot.player({ ...SHOP, quests: [...quests, LAMPS], questsAtOnce: { weekly: 4 } });
  expect((await ana.buy({ tiger: 1 })).text).toContain('Quest finished: Buy something');
  expect((await ana.run('sell', { item: 'tiger' })).text).toContain('Quest finished: Sell an item');
  await ana.run('craft', { item: 'tiger' });
  const daily = await ana.run('daily');
  expect(daily.text).toMatch(/4 finished quests are waiting.*\n.*\n⬜ Light two lamps: Open 2 × Lamp · 0\/2/);
  await daily.press('Claim quests');
  expect(await dustOf(ana)).toBe(4);
});

test('the end of a deal says that it has finished a quest', async () => {
  const ana = await bot.player({ ...SHOP, quests: [{ id: 'brave', every: 'daily', do: 'deal', reward: { dust: 4 } }] });
  const offer = await (await (await ana.run('deal')).press('1')).press('2');
  expect(offer.text).not.toContain('Quest');
  const ending = await offer.press('Deal');
  expect(ending.text).toContain('Quest finished: Finish a game of Deal or No Deal');
  await ending.press('Claim quest');
  expect(await dustOf(ana)).toBe(4);
});

test('a week starts on Monday in the time zone of the server, and an unclaimed reward ends with it', async () => {
  const server = await bot.server({ ...SHOP, quests: [{ ...LAMPS, every: 'weekly' }] });
  const ana = server.join('Ana', { managesServer: true });
  await ana.run('admin settings', { 'time-zone': 'Asia/Tokyo' });
  expect(await playAt(ana, '2027-03-10T12:00:00Z')).toBe(10);
  expect(await playAt(ana, '2027-03-14T23:59:00+09:00')).toBe(10);
  bot.now = new Date('2027-03-15T00:00:00+09:00');
  const reveal = await open(ana);
  bot.now = new Date('2027-03-22T00:00:00+09:00');
  expect((await reveal.press('Claim quest')).text).toContain('No finished quest');
});

test('neither deleting data nor moving the time zone to and fro pays a quest again', async () => {
  const ana = (await bot.server(SHOP)).join('Ana', { managesServer: true });
  expect(await playAt(ana, '2027-03-11T00:30:00Z')).toBe(10);
  for (const zone of ['America/Los_Angeles', 'UTC']) {
    await ana.run('admin settings', { 'time-zone': zone });
    expect(await playAt(ana, '2027-03-11T00:40:00Z')).toBe(10);
  }
  await (await ana.run('privacy delete')).press('Confirm');
  await ana.give({ lamp: 4 });
  expect(await playAt(ana, '2027-03-11T01:00:00Z')).toBe(0);
  expect(await playAt(ana, '2027-03-12T01:00:00Z')).toBe(10);
});

test('a claim under a clock that was years ahead holds nobody back', async () => {
  const ana = await bot.player(SHOP);
  await playAt(ana, '2037-03-10T12:00:00Z');
  expect(await playAt(ana, '2027-03-10T12:00:00Z')).toBe(20);
});

test('each period has its own pick of the list, and a new quest displaces at most one', () => {
  const quests = Array.from({ length: 12 }, (_, index) => ({
    ...LAMPS,
    id: `q${index}`,
    every: index % 2 ? 'daily' : 'weekly',
  }));
  const fromMonday = (catalog) =>
    Array.from({ length: 28 }, (_, day) =>
      runningQuests({ catalog, settings: {}, now: new Date(Date.UTC(2027, 2, 1 + day)) }).map(({ quest }) => quest.id),
    );
  const days = fromMonday(catalogOf({ quests }));
  expect(new Set(days.map(({ length }) => length))).toEqual(new Set([5]));
  expect(new Set(days.flatMap((ids) => ids.slice(0, 3))).size).toBe(6);
  expect(new Set(days.slice(0, 7).map((ids) => ids.slice(3).join())).size).toBe(1);
  const edited = fromMonday(catalogOf({ quests: [LAMPS, ...quests] }));
  expect(Math.max(...days.map((ids, day) => ids.filter((id) => !edited[day].includes(id)).length))).toBe(1);
});

const OUTCOMES = {
  open: {
    lots: [
      {
        box: 'lamp',
        count: 3,
        drops: [
          ['tiger', 4],
          ['luna', 1],
          ['cash', 500],
        ],
      },
    ],
  },
  topup: { pack: 'purse' },
  'deal-end': { table: { id: 'table' } },
  'deal-start': { table: 'table' },
  trade: { gave: [['tiger', 3]], got: [['cash', 9]] },
  spawn: { box: 'lamp', amounts: [['luna', 2]] },
};

test.each([
  ['open', undefined, 'open', 3],
  ['draw', undefined, 'open', 6],
  ['draw', 'rare', 'open', 1],
  ['draw', 'tiger', 'open', 4],
  ['draw', undefined, 'spawn', 0],
  ['buy', 'purse', 'topup', 1],
  ['buy', undefined, 'topup', 0],
  ['deal', 'table', 'deal-end', 1],
  ['deal', undefined, 'deal-start', 0],
  ['trade', undefined, 'trade', 1],
  ['trade', 'common', 'trade', 1],
  ['trade', 'luna', 'trade', 0],
  ['claim', 'rare', 'spawn', 1],
  ['claim', 'tiger', 'spawn', 0],
])('a quest to %s of %s counts an operation of kind %s as %i', (deed, of, kind, steps) => {
  const catalog = catalogOf({ quests: [{ ...LAMPS, do: deed, of }] });
  expect(stepsIn({ kind, outcome: OUTCOMES[kind] }, catalog.current.quests[0], catalog)).toBe(steps);
});

test.each([
  [{ quests: [{ ...LAMPS, of: 'lmap' }] }, "'lmap' is not a box or a rarity; did you mean 'lamp'?"],
  [{ quests: [{ ...LAMPS, do: 'sell' }] }, 'is not an item or a rarity'],
  [{ quests: [{ ...LAMPS, do: 'daily', of: undefined }] }, 'must be at most 1'],
  [{ quests: [LAMPS, LAMPS] }, 'already used in quests'],
  [{ quests: Array(101).fill(LAMPS) }, 'past the limit of 100'],
  [{ quests: [{ ...LAMPS, reward: { gold: 1 } }] }, "'gold' is unknown"],
  [{ streak: Array(2).fill({ day: 3, give: { cash: 1 } }) }, 'in the list twice'],
  [{ income: { roles: Array(2).fill({ role: ROLE, give: { cash: 1 } }) } }, 'in the list twice'],
])('a faulty catalog is refused: %#', (changes, words) => {
  const { errors } = readCatalog(Buffer.from(JSON.stringify({ ...SHOP, ...changes })));
  expect(errors.map((error) => ENGLISH.plain(error))).toEqual([expect.stringContaining(words)]);
});

describe('the daily reward', () => {
  test('pays the days of a streak, starts the list over after the last, and again after a missed day', async () => {
    const streak = [
      { day: 3, give: { dust: 100 } },
      { day: 2, give: { dust: 1 } },
    ];
    const ana = await bot.player({ ...SHOP, streak });
    const [dust, texts] = [[], []];
    for (const day of [1, 2, 3, 4, 5, 7, 8]) {
      bot.now = new Date(Date.UTC(2027, 3, day));
      texts.push((await ana.run('daily')).text);
      dust.push(await dustOf(ana));
    }
    expect(dust).toEqual([0, 1, 101, 101, 102, 102, 103]);
    expect(texts[1]).toContain('Come back tomorrow for 100');
    expect(texts[2]).toContain('Keep your streak for 2 more days to get 1');
  });

  test('adds each role that is held, and is not used up by a member to whom it would pay nothing', async () => {
    const other = '400000000000000002';
    const roles = [
      { role: ROLE, give: { dust: 2 } },
      { role: other, give: { dust: 5 } },
    ];
    const server = await bot.server({ ...SHOP, daily: undefined, income: { roles } });
    const [ana, ben] = [server.join('Ana'), server.join('Ben', { roleIds: [ROLE, other] })];
    expect((await ana.run('daily')).text).toContain(`with the role <@&${ROLE}> or <@&${other}>`);
    ana.person.roleIds.push(ROLE);
    await Promise.all([ana, ana, ben].map((player) => player.run('daily')));
    expect([await dustOf(ana), await dustOf(ben)]).toEqual([2, 7]);
  });
});
