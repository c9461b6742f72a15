import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { OPTION } from '../../src/playground/standin/model.ts';
import { snowflake } from '../../src/playground/standin/snowflake.ts';
import { useBot } from '../support/bot.ts';
import { PSEUDO } from '../support/pseudo-locale.ts';
import { nameOf } from './awkward-catalog.ts';
import { sweepAwkwardShop } from './awkward-shop.ts';
import { Crawler } from './crawler.ts';
import { markupFaults } from './markup.ts';
import { openRoutes, routes } from './routes.ts';
import { bypassesIn, cutLabelsIn, textsIn } from './words.ts';

/** The words in the awkward shop's names, and those that the sweep types. */
const GIVEN =
  /(coin|rarity|item|box|pet|upgrade|pack|table|shop|tag|stat|role|retired|junk|typed|special)-?\d+|@everyone|https:..a.example|\bnone\b/g;

const SETTING_VALUES = ['animated', 'picture', 'instant', 'on', 'off'];
const wordsOfPreset = (name) =>
  readFileSync(`catalogs/${name}`, 'utf8')
    .replace(/^ *#.*/gm, '')
    .match(/[a-z]+/gi);

const FORMAT_KEYS = [...readFileSync('schema/catalog.schema.json', 'utf8').matchAll(/"(\w+)":/g)].map(([, key]) => key);
const PRESET_WORDS = [...readdirSync('catalogs').flatMap(wordsOfPreset), ...FORMAT_KEYS];
/** The headings and addresses of the sweep's lists, and the names in a shop that an import makes. */
const IMPORTED_WORDS = 'http json pictures The Card Shop Coins Coin Booster Pack Collection'.split(' ');
/** A picture's address, and the rarities of a new shop. */
const EDITED_WORDS = [...PRESET_WORDS, ...'https example png Common Rare Epic'.split(' ')];

/** What these commands and routes quote: the presets and the format's keys, and the values that options take. */
const QUOTED = {
  ...Object.fromEntries(routes.filter(({ name }) => name.startsWith('edit')).map(({ name }) => [name, EDITED_WORDS])),
  '/admin reseed': [...PRESET_WORDS, 'pictures', 'example'],
  '/admin balances': PRESET_WORDS,
  'admin-audit': SETTING_VALUES,
  'admin-log': SETTING_VALUES,
  'admin-clear': SETTING_VALUES,
  '/admin import': [...EDITED_WORDS, ...IMPORTED_WORDS],
  'import-mode': IMPORTED_WORDS,
  '/admin item': PRESET_WORDS,
  '/admin box': PRESET_WORDS,
  '/admin remove': PRESET_WORDS,
  '/admin settings': SETTING_VALUES,
  'admin-settings': SETTING_VALUES,
};

// Words do not depend on the database, so one is enough.
describe.skipIf(process.env.TEST_DATABASE_URL)('in a language 40% longer', () => {
  const bot = useBot({ botOptions: { locale: PSEUDO } });
  const bypasses = (message, origins = []) =>
    textsIn(message).flatMap((text) =>
      bypassesIn(
        text,
        GIVEN,
        origins.flatMap((origin) => QUOTED[origin] ?? []),
      ),
    );

  test('the sweep would notice a word that bypassed the messages, and a label that was cut', () => {
    const button = (label) => ({ components: [{ components: [{ label }] }] });
    expect([bypasses(button(`${nameOf('item', 6)} <t:1:R>`)), bypasses(button('Buy item3')).length]).toEqual([[], 1]);
    expect(['Ｂｕｙ…', '…'.padStart(80, 'ø')].map((label) => cutLabelsIn(button(label)).length)).toEqual([0, 1]);
  });

  // The stand-in would have refused a description that is too long.
  test('every command and option is described through the messages', () => {
    const described = bot.discord.commands.flatMap((command) => [command, ...command.options]);
    expect(described.flatMap(({ description }) => bypassesIn(description, GIVEN))).toEqual([]);
  });

  test('every screen of the awkward shop fits, and has no word that bypassed the messages', { timeout: 480_000 }, () =>
    sweepAwkwardShop(bot, (message, origins) => [...markupFaults(message), ...bypasses(message, origins)]),
  );

  test('no label of the built-in shop is cut', async () => {
    const server = await bot.server();
    const [player, other] = [server.join('Ana', { managesServer: true }), server.join('Ben')];
    await Promise.all([player, other].map((each) => each.give({ cash: 10_000_000, raven: 500 })));
    const role = { id: snowflake(), name: 'Staff', position: 1 };
    server.guild.roles.push(role);
    const samples = {
      [OPTION.text]: ['2'],
      [OPTION.boolean]: [true],
      [OPTION.user]: [other.id],
      [OPTION.role]: [role.id],
      [OPTION.channel]: [server.guild.channels[0].id],
      [OPTION.file]: [{ name: 'empty.yaml', base64: '' }],
    };
    const crawler = new Crawler({ player, other, openRoutes, samples, faultsIn: cutLabelsIn });
    for (const command of bot.discord.commands) await crawler.sweep(command);
    await crawler.finish();
    expect([...crawler.faults]).toEqual([]);
    expect(crawler.reached.size).toBeGreaterThan(routes.length * 0.7);
  });
});
