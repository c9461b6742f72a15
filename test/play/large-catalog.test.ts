import { expect, test, vi } from 'vitest';
import { recipeOf } from '../../src/catalog/box-odds.ts';
import { countersOf, luckOf } from '../../src/engine/game/luck.ts';
import { open } from '../../src/features/opening/api.ts';
import { drawLot } from '../../src/rules/drops/lot.ts';
import { useBot } from '../support/bot.ts';
import { crowded, example } from '../support/catalogs.ts';

const bot = useBot();

async function playerIn(data) {
  return (await bot.server(data)).join();
}

test('another server has its turn during a large opening, which draws what it would without a pause', async () => {
  const ana = await playerIn(
    example('banner', (data) => {
      for (const box of data.boxes) box.draws = 100;
      data.allowProfit = true;
    }),
  );
  await ana.give({ wish: 10_000 });
  const before = await ana.state();
  const { turns } = bot.game;
  const take = turns.take.bind(turns);
  const served = [];
  const spy = vi.spyOn(turns, 'take').mockImplementation((guildId, piece) =>
    take(guildId, () => {
      if (served.push(guildId) === 1) void take('another', () => served.push('another'));
      return piece();
    }),
  );
  const { operation } = await open(bot.game, ana.actor, { box: 'wish', count: 10_000 }).finally(() =>
    spy.mockRestore(),
  );
  expect(served.slice(served.indexOf('another'))).toContain(ana.server.id);
  expect(served).toContain('another');
  const order = { recipe: recipeOf(before.catalog.get('wish')), count: 10_000 };
  expect(operation.outcome.lots[0].drops).toEqual(drawLot(order, luckOf(before), countersOf(before)).drops);
});

test('the shop and the album build no table, even for an item that no box drops', async () => {
  const data = crowded({ items: 5, boxes: 12 });
  data.items[0].tags = ['lost'];
  const ana = await playerIn(data);
  const tables = (await ana.state()).catalog.current.boxes.map((box) => vi.spyOn(box.slots[0], 'table'));
  expect((await (await ana.run('shop')).press('Boxes')).text).toContain('common 100%');
  expect((await ana.run('collection', { set: 'everything' })).text).toContain('box-0 25%');
  expect(tables.flatMap(({ mock }) => mock.calls)).toEqual([]);
});

test('an opening of thousands of different items is shown a page at a time', async () => {
  const data = crowded({ items: 3_000, boxes: 1 });
  data.boxes[0].draws = 100;
  const ana = await playerIn(data);
  await ana.give({ 'box-0': 50 });
  const first = await ana.run('open', { box: 'box-0', count: 50, instant: true });
  const shown = [first.text, (await first.press('Next')).text].flatMap((text) => text.match(/item-\d+(?=.*🆕)/g));
  const held = Object.keys(await ana.holdings()).sort();
  expect(shown).toEqual(held.slice(0, 40));
});

test('a holding near the limit stops only the boxes that can add to it', async () => {
  const data = crowded({ items: 2, boxes: 2 });
  data.items[0].tags = data.boxes[0].tags = ['apart'];
  const ana = await playerIn(data);
  await ana.give({ 'item-0': 10 ** 15 - 1, 'box-0': 2, 'box-1': 2 });
  const opening = (box, count) => open(bot.game, ana.actor, { box, count });
  const table = vi.spyOn((await ana.state()).catalog.get('box-0').slots[0], 'table');
  await expect(opening('box-0', 2)).rejects.toMatchObject({ code: 'holding-full' });
  expect(table).not.toHaveBeenCalled();
  await Promise.all([opening('box-1', 2), opening('box-0', 1)]);
  expect(await ana.holdings()).toEqual({ 'item-0': 10 ** 15, 'item-1': 2, 'box-0': 1 });
});

test('a table is built in a turn, however small the opening', async () => {
  const ana = await playerIn(crowded({ items: 9, boxes: 1 }));
  await ana.give({ 'box-0': 1 });
  const box = (await ana.state()).catalog.get('box-0');
  const { turns } = bot.game;
  const take = turns.take.bind(turns);
  const hadTable = [];
  const spy = vi.spyOn(turns, 'take').mockImplementation((guildId, piece) => {
    hadTable.push(box.slots[0].hasTable());
    return take(guildId, piece);
  });
  await open(bot.game, ana.actor, { box: 'box-0' }).finally(() => spy.mockRestore());
  expect([hadTable[0], box.slots[0].hasTable()]).toEqual([false, true]);
});
