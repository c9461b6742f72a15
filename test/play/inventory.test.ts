import { expect, test } from 'vitest';
import { useBot } from '../support/bot.ts';
import { example } from '../support/catalogs.ts';

const bot = useBot();

test('the inventory lists boxes, then items rarest first', async () => {
  const ana = await bot.player();
  await ana.give({ 'tin-ring': 4, 'third-eye': 1, raven: 2 });
  expect((await ana.run('inventory')).text).toMatch(/The Raven ×2.*Third Eye.*Tin Ring ×4.*5 items of 2 kinds/s);
});

test('it filters by rarity, kind or part of a name, typed or picked', async () => {
  const ana = await bot.player();
  await ana.give({ 'tin-ring': 1, 'third-eye': 1, raven: 1 });
  const listed = ({ text }) => text.match(/Tin Ring|Third Eye|The Raven/g);
  expect(listed(await ana.run('inventory', { filter: 'EPIC' }))).toEqual(['Third Eye']);
  expect(listed(await ana.run('inventory', { filter: 'ring' }))).toEqual(['Tin Ring']);
  expect(listed(await (await ana.run('inventory')).pick('Boxes'))).toEqual(['The Raven']);
  expect((await ana.run('inventory', { filter: 'a:b' })).text).toContain('Nothing here matches “a:b”');
});

test('its pages hold everything once', async () => {
  const ana = await bot.player(example('built-in'));
  const { items } = (await ana.state()).catalog.current;
  await ana.give(Object.fromEntries(items.map(({ id }) => [id, 1])));
  let page = await ana.run('inventory');
  let text = page.text;
  while (!page.button('Next').disabled) {
    page = await page.press('Next');
    text += page.text;
  }
  expect(items.filter(({ name }) => text.split(name).length !== 2)).toEqual([]);
});

test("another player's inventory can be seen, without enrolling someone who has not played", async () => {
  const ana = await bot.player();
  const ben = ana.server.join('Ben');
  expect((await ana.run('inventory', { user: ben.id })).text).toContain('has not played here yet');
  expect(await bot.game.findPlayer(ben.actor)).toBeUndefined();
  await ben.give({ 'third-eye': 1 });
  expect((await ana.run('inventory', { user: ben.id })).text).toContain('Third Eye');
});
