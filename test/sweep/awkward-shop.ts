import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished } from 'vitest';
import { validateCatalog } from '../../src/catalog/validate.ts';
import { OPTION } from '../../src/playground/standin/model.ts';
import { snowflake } from '../../src/playground/standin/snowflake.ts';
import { latestPost } from '../support/admin.ts';
import { upload } from '../support/files.ts';
import { unstretched } from '../support/pseudo-locale.ts';
import { wait } from '../support/spawns.ts';
import { awkwardCatalog, idOf, nameOf } from './awkward-catalog.ts';
import { Crawler } from './crawler.ts';
import { openRoutes, routes, routesOtherThan } from './routes.ts';

const some = (kind, count, amount) =>
  Object.fromEntries(Array.from({ length: count }, (_, number) => [idOf(kind, number), amount]));

/** A list with more columns than a select holds, new rarities, and a picture on a host that turns it away. */
async function sweepImports(crawler, role) {
  const { bot } = crawler.player.server;
  const host = createServer((_request, response) => response.writeHead(429).end()).listen(0, '127.0.0.1');
  onTestFinished(() => void host.close().closeAllConnections());
  await once(host, 'listening');
  const image = `http://127.0.0.1:${host.address().port}/1`;
  bot.game.artHosts = [new URL(image).host];
  const stats = Object.fromEntries(
    Array.from({ length: 30 }, (_, number) => [nameOf('stat', number), nameOf('typed', number)]),
  );
  const list = [0, 1, 2].map((number) => ({
    name: nameOf('item', number),
    rarity: nameOf('rarity', number),
    image,
    ...stats,
  }));
  const server = await bot.server();
  server.guild.roles.push(role);
  crawler.skipped = routesOtherThan(/^(import|reseed|art)/);
  const owner = server.join(crawler.player.person.name, { managesServer: true });
  const options = { file: upload('~~§~~.json', list), replace: true };
  const gesture = { type: 'command', path: 'admin import', options };
  await crawler.perform(gesture, '/admin import', owner);
  const { message, controls } = await owner.perform(gesture);
  await crawler.perform({ type: 'press', message, customId: controls.at(-2).custom_id }, '/admin import', owner);
  await crawler.perform(gesture, '/admin import', owner);
  bot.game.artHosts = [];
}

/** A gift, a panel and a spawn are the bot's own messages, so no answer leads to them. */
async function sweepPosts(crawler) {
  const { player } = crawler;
  const goods = { item: idOf('box', 0), amount: '1' };
  // Enough for a second page of the list, and one that the crawler will type.
  for (let number = 0; number < 9; number++)
    await player.run('admin code', { code: nameOf('typed', number), ...goods });
  for (const [path, options] of [
    ['admin gift', goods],
    ['admin panel', {}],
  ]) {
    await player.run(path, options);
    await crawler.look([latestPost(player).message], `/${path}`);
  }
  await player.run('admin spawn');
  const { message, controls } = latestPost(player);
  await crawler.look([message], '/admin spawn');
  await crawler.perform({ type: 'press', message, customId: controls[0].custom_id }, '/admin spawn');
  await wait(player.server.bot, 40);
  await crawler.look([player.server.bot.discord.messages.get(message.id)], '/admin spawn');
}

/** A list with errors, and then one that is applied and undone. The crawler would cancel it before it came to Apply. */
async function sweepBalances(crawler) {
  const { player, other } = crawler;
  const gestureOf = (...rows) => ({
    type: 'command',
    path: 'admin balances',
    options: { file: upload('~~§~~.csv', ['~~§~~,||§||', ...rows].join('\n')) },
  });
  await crawler.perform(gestureOf(`${other.id},1`, `${other.id},~~§~~`, '~~§~~,1'), '/admin balances');
  const gesture = gestureOf(`${other.id},-1`, `${player.id},1000000`);
  await crawler.perform(gesture, '/admin balances');
  const { message, controls } = await player.perform(gesture);
  await crawler.perform({ type: 'press', message, customId: controls[0].custom_id }, '/admin balances');
}

/** A full wishlist, and a swap with as many lines as an offer takes. */
async function sweepWishes(crawler) {
  const { player } = crawler;
  const rival = player.server.join('~~§~~ ||§||');
  const lacked = Array.from({ length: 25 }, (_, number) => idOf('item', 9_000 + number));
  await rival.give(Object.fromEntries(lacked.map((id) => [id, 300])));
  for (const item of lacked) await player.run('wish add', { item });
  for (const [path, options] of [
    ['compare', { user: rival.id }],
    ['wish add', { item: lacked[0] }],
  ])
    await crawler.perform({ type: 'command', path, options }, `/${path}`);
}

/** Books with both sides and sales, pages of offers, news of a fill and of expiries, and as many orders as one may have. */
async function sweepMarket(crawler) {
  const { player, other } = crawler;
  const place = async (trader, side, number, price) => {
    const quote = await trader.run(`market ${side}`, { item: idOf('item', number), price, quantity: 2 });
    return () => quote.press(quote.buttons[0]);
  };
  const placeAll = async (trader, side, price, count) => {
    for (let number = 0; number < count; number++) await (await place(trader, side, number, price))();
  };
  const run = (path, options = {}) => crawler.perform({ type: 'command', path, options }, `/${path}`);
  await placeAll(player, 'sell', '1000000', 3);
  await placeAll(other, 'buy', '1000000', 1);
  await wait(player.server.bot, 7 * 86_400);
  await run('history');
  await placeAll(other, 'sell', '2000000', 12);
  await placeAll(other, 'buy', '1', 12);
  await placeAll(player, 'buy', '1000000', 25);
  await run('market orders');
  await run('market browse');
  await run('market browse', { item: idOf('item', 0) });
  const quote = await player.run('market sell', { item: idOf('item', 0), price: '1', quantity: 3 });
  await crawler.perform(
    { type: 'press', message: quote.message, customId: quote.controls[0].custom_id },
    '/market sell',
  );
  await run('admin inspect', { user: other.id });
}

const isEdit = ({ path }) => /^admin (edit|item|box|remove|import)$/.test(path);

/** A preview of 10,000 awkward items takes seconds, so edits are made in a smaller shop. */
async function sweepEditor(crawler, role) {
  const server = await crawler.player.server.bot.server(awkwardCatalog(640, role.id));
  server.guild.roles.push(role);
  const skipped = routesOtherThan(/^edit|^reseed-discard/);
  Object.assign(crawler, { player: server.join('Owner §', { managesServer: true }), skipped, mostVisits: 5 });
  for (const command of server.bot.discord.commands.filter(isEdit)) await crawler.sweep(command);
  await crawler.finish();
}

export async function sweepAwkwardShop(bot, faultsIn) {
  const server = await bot.server();
  const role = { id: snowflake(), name: nameOf('role', 0), position: 1 };
  server.guild.roles.push(role);
  const earlier = awkwardCatalog(640, role.id);
  earlier.items.push({ ...earlier.items[0], id: idOf('retired', 0), name: nameOf('retired', 0) });
  earlier.items.push({ id: idOf('junk', 0), name: nameOf('junk', 0), rarity: idOf('rarity', 0) });
  // Published without the detour through YAML, which is slow at this size.
  for (const [basedOn, data] of [earlier, awkwardCatalog(10_000, role.id)].entries()) {
    const { document, problems } = validateCatalog(data);
    expect(problems).toBeUndefined();
    await bot.game.catalogs.publish({ guildId: server.id, basedOn, document, appliedBy: null, appliedAt: bot.now });
  }
  const player = server.join('~~§~~ @everyone `§` 伝説 ___\\', { managesServer: true });
  const other = server.join('[§](https://a.example) ||§||');
  await player.give({
    ...some('item', 5_000, 300),
    ...some('box', 30, 2),
    ...some('pet', 3, 1),
    ...some('retired', 1, 1),
    ...some('junk', 1, 300),
  });
  await other.give(some('item', 30, 300));
  // Enough for a second page of a ranking.
  for (let count = 0; count < 10; count++) await server.join(`§${count}`).state();

  const catalogFile = {
    name: '~~§~~.json',
    base64: Buffer.from(JSON.stringify(earlier)).toString('base64'),
  };
  const crawler = new Crawler({
    player,
    other,
    openRoutes,
    faultsIn,
    samples: {
      [OPTION.text]: ['2', 'none', nameOf('typed', 0)],
      [OPTION.boolean]: [true],
      [OPTION.user]: [other.id],
      [OPTION.role]: [role.id],
      [OPTION.channel]: [server.guild.channels[0].id],
      [OPTION.file]: [catalogFile],
    },
  });
  crawler.skipped = new Set(['edit-send', 'edit-review']);
  await sweepMarket(
    Object.assign(new Crawler(crawler), {
      ...crawler,
      skipped: routesOtherThan(/^market|^order|^history-pick|^admin-cancel-orders/),
    }),
  );
  // A cap that is never met, so that there is one to remove.
  const asked = await player.run('limits spend', { currency: idOf('coin', 0), amount: '1000000000' });
  await asked.press(asked.buttons.find((label) => unstretched(label) === 'Confirm'));
  // An open offer, so that there is one to list.
  await other.run('trade', { user: player.id, give: idOf('item', 0), get: idOf('item', 1) });
  // History starts with an opening of several pages.
  await player.run('open', { box: idOf('box', 1) });
  await crawler.sweep({ path: 'history', options: [] });
  // More boxes than are held; then a booster's odds, and enough of them that some are special.
  await crawler.perform({ type: 'command', path: 'open', options: { box: idOf('box', 0), count: 10_000 } }, '/open');
  await crawler.perform({ type: 'command', path: 'odds', options: { box: idOf('box', 5) } }, '/odds');
  for (const count of [1, 2, 30])
    await crawler.perform({ type: 'command', path: 'open', options: { box: idOf('box', 5), count } }, '/open');
  // While the sets are whole, and their rewards are to be had.
  await crawler.perform({ type: 'command', path: 'collection', options: {} }, '/collection');
  // The one item that cannot be sold, and so can be discarded.
  await crawler.perform({ type: 'command', path: 'inventory', options: { filter: 'junk0' } }, '/inventory');

  // The crawler takes only the ends of a select, and each topic of the help has buttons of its own.
  const { message, controls } = await player.run('help');
  const { custom_id: customId, options: topics } = controls.find(({ options }) => options);
  for (const { value } of topics) await crawler.perform({ type: 'press', message, customId, picked: value }, '/help');
  await sweepWishes(crawler);
  await sweepPosts(crawler);
  for (const command of bot.discord.commands.filter((each) => each.path === 'admin edit' || !isEdit(each))) {
    await player.give(some('box', 30, 2));
    await crawler.sweep(command);
  }
  await crawler.finish();

  // Each with a crawler of its own, as the shop is another by now.
  const { reached, faults } = crawler;
  const balances = Object.assign(new Crawler(crawler), { reached, faults, skipped: routesOtherThan(/^balances/) });
  await sweepBalances(balances);
  await balances.finish();
  await sweepImports(Object.assign(new Crawler(crawler), { reached, faults }), role);
  await sweepEditor(Object.assign(new Crawler(crawler), { reached, faults }), role);

  expect.soft([...crawler.faults]).toEqual([]);
  expect(routes.map(({ name }) => name).filter((name) => !crawler.reached.has(name))).toEqual([]);
}
