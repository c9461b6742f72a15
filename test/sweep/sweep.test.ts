import { expect, test } from 'vitest';
import { validateCatalog } from '../../src/catalog/validate.ts';
import { plain } from '../../src/discord/legacy/text.ts';
import { OPTION } from '../../src/playground/standin/model.ts';
import { snowflake } from '../../src/playground/standin/snowflake.ts';
import { useBot } from '../support/bot.ts';
import { FEATURES } from '../support/features.ts';
import { awkwardCatalog, idOf, nameOf } from './awkward-catalog.ts';
import { Crawler } from './crawler.ts';
import { MARKUP_SAMPLES, markupFaults } from './markup.ts';

const bot = useBot();

const routes = FEATURES.flatMap((feature) => feature.handlers ?? []).map(({ route }) => route);
const some = (kind, count, amount) =>
  Object.fromEntries(Array.from({ length: count }, (_, number) => [idOf(kind, number), amount]));

test.each(MARKUP_SAMPLES)('the sweep would notice %s unescaped, or escaped where it should not be', (sample) => {
  const faultsIn = (embed) => markupFaults({ embeds: [embed], components: [] }).length;
  expect([faultsIn({ description: sample }), faultsIn({ description: plain(sample) })]).toEqual([1, 0]);
  expect(faultsIn({ footer: { text: plain(`${sample}___`) } })).toBe(1);
});

test('every command and route copes with 10,000 awkward items and 5,000 kinds held', { timeout: 300_000 }, async () => {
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
  for (let count = 0; count < 10; count++) await server.join().state();

  const upload = {
    name: '~~§~~.json',
    base64: Buffer.from(JSON.stringify(earlier)).toString('base64'),
  };
  const crawler = new Crawler({
    player,
    other,
    openRoutes: new Set(routes.filter(({ open }) => open).map(({ name }) => name)),
    samples: {
      [OPTION.text]: ['2', 'none', nameOf('typed', 0)],
      [OPTION.boolean]: [true],
      [OPTION.user]: [other.id],
      [OPTION.role]: [role.id],
      [OPTION.channel]: [server.guild.channels[0].id],
      [OPTION.file]: [upload],
    },
  });
  // A cap that is never met, so that there is one to remove.
  await (await player.run('limits spend', { currency: idOf('coin', 0), amount: '1000000000' })).press('Confirm');
  // An open offer, so that there is one to list.
  await other.run('trade', { user: player.id, give: idOf('item', 0), get: idOf('item', 1) });
  // History starts with an opening of several pages.
  await player.run('open', { box: idOf('box', 1) });
  await crawler.sweep({ path: 'history', options: [] });
  // The one item that cannot be sold, and so can be discarded.
  await crawler.perform({ type: 'command', path: 'inventory', options: { filter: 'junk0' } }, '/inventory');
  for (const command of bot.discord.commands) {
    await player.give(some('box', 30, 2));
    await crawler.sweep(command);
  }
  await crawler.finish();

  expect.soft([...crawler.faults]).toEqual([]);
  expect(routes.map(({ name }) => name).filter((name) => !crawler.reached.has(name))).toEqual([]);
});
