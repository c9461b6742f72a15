import { expect, test } from 'vitest';
import { useBot } from '../support/bot.ts';
import { curios } from '../support/curios.ts';

const bot = useBot();
const UNCLEAR = /did you mean|is called/;

/** In every list, the first entry's id is the name of the second. */
const renamed = () =>
  curios(({ currencies, items, boxes, deals }) => {
    for (const [first, second] of [currencies, items, boxes, deals]) {
      second.name = first.id.toUpperCase();
      first.name = `Old ${first.name}`;
    }
  });

async function collector(server) {
  const player = server.join('Ana', { managesServer: true });
  await player.give({ ring: 2, medal: 9, voucher: 2, salt: 2, crate: 2 });
  return player;
}

test('every option takes the value and the label of what it suggests', { timeout: 60_000 }, async () => {
  const server = await bot.server(renamed());
  const [ana, partner] = [await collector(server), await collector(server)];
  const filler = {
    user: partner.id,
    item: 'salt',
    box: 'pool',
    currency: 'gold',
    amount: '1',
    price: '1',
    name: 'salt',
    thing: 'salt',
    code: 'WELCOME',
  };
  const refused = [];
  let tried = 0;
  for (const { path, options } of bot.discord.commands.filter(({ path }) => !/reseed|undo|balances/.test(path))) {
    const needed = options.filter(({ name, required }) => required || name === 'user' || name === 'box');
    const others = Object.fromEntries(needed.map(({ name }) => [name, filler[name]]));
    for (const { name } of options.filter(({ autocomplete }) => autocomplete)) {
      const suggestions = await ana.suggest(path, name, '', others);
      const awkward = suggestions.filter((each, index) => index === 0 || /^(Old|Salt)/.test(each.name));
      for (const typed of awkward.flatMap((each) => [each.value, each.name])) {
        const { text } = await ana.run(path, { ...others, [name]: typed });
        if (UNCLEAR.test(text)) refused.push(`/${path} ${name}:${typed}`);
        tried++;
      }
    }
  }
  expect(refused).toEqual([]);
  expect(tried).toBeGreaterThan(60);
  expect((await ana.run('buy', { item: 'Zebra · $3.00' })).text).toMatch(UNCLEAR);
});

test('a label means its own thing, with a separator in the name or a note that is out of date', async () => {
  const ana = await collector(await bot.server(curios()));
  const [{ name: label }] = await ana.suggest('sell', 'item', 'salt');
  await ana.run('sell', { item: label });
  await ana.run('sell', { item: label });
  expect(await ana.holdings()).toMatchObject({ cash: 20_200, ring: 2 });
});

test('a name that only begins like a label is not taken for it', async () => {
  const ana = await bot.player(curios(({ items }) => Object.assign(items[0], { name: 'Salt' })));
  await ana.give({ ring: 1 });
  expect((await ana.run('sell', { item: 'Salt · Pepper' })).text).toContain('You have none of');
  expect((await ana.holdings()).ring).toBe(1);
});

test("text that is one thing's id and another's name sells neither, and offers both", async () => {
  const ana = await collector(await bot.server(renamed()));
  const before = await ana.holdings();
  for (const item of ['Ring', 'ring']) expect((await ana.run('sell', { item })).text).toMatch(/Old Ring.*RING/s);
  expect(await ana.holdings()).toEqual(before);
  await ana.run('sell', { item: 'id:ring' });
  expect(await ana.holdings()).toMatchObject({ ring: 1, medal: 9 });
});

test('the ids that such a refusal shows can be typed, for what is not a thing too', async () => {
  const ana = await bot.player(renamed());
  const { text } = await ana.run('deal', { table: 'paid' });
  expect((await ana.run('deal', { table: /Old Paid \(`(.+)`\)/.exec(text)[1] })).buttons).toContain('1');
});

test('two things with one name are told apart, and each label sells its own', async () => {
  const ana = await collector(await bot.server(curios(({ items }) => Object.assign(items.at(-1), { name: 'Ring' }))));
  const labels = (await ana.suggest('sell', 'item', 'ring')).map(({ name }) => name);
  await ana.run('sell', { item: labels.find((label) => label.includes('salt')) });
  expect(await ana.holdings()).toMatchObject({ ring: 2, salt: 1 });
  await ana.run('sell', { item: labels.find((label) => !label.includes('salt')) });
  expect(await ana.holdings()).toMatchObject({ ring: 1, salt: 1 });
});

test('a name is found without its accents', async () => {
  const ana = await bot.player(curios());
  await ana.give({ pastry: 1 });
  expect(await ana.suggest('sell', 'item', 'ecl')).toMatchObject([{ value: 'pastry' }]);
  expect((await ana.run('inventory', { filter: 'ecla' })).text).toContain('Éclair');
  expect((await ana.run('sell', { item: 'eclair' })).text).toContain('Éclair');
  expect((await ana.holdings()).pastry).toBeUndefined();
});

test('1.500 is asked about wherever an amount is typed', async () => {
  const server = await bot.server(curios());
  const [ana, bo] = [await collector(server), await collector(server)];
  const replies = [
    await ana.run('admin grant', { user: bo.id, item: 'cash', amount: '1.500' }),
    await ana.run('admin take', { user: bo.id, item: 'cash', amount: '1.500' }),
    await ana.run('limits spend', { currency: 'cash', amount: '1.500' }),
  ];
  for (const { text } of replies) expect(text).toMatch(/1500.*1\.5\b/);
  expect((await bo.holdings()).cash).toBe(20_000);
});
