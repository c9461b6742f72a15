import { describe, expect, test } from 'vitest';
import { LANGUAGES, loadLocales } from '../../src/languages/registry.ts';
import { OPTION } from '../../src/playground/standin/model.ts';
import { snowflake } from '../../src/playground/standin/snowflake.ts';
import { ENGLISH_TEXTS, textsOf } from '../languages/english.ts';
import { latestPost } from '../support/admin.ts';
import { useBot } from '../support/bot.ts';
import { Crawler } from './crawler.ts';
import { openRoutes, routes } from './routes.ts';
import { cutLabelsIn, textsIn } from './words.ts';

const translations = await loadLocales();
const LOCALES = Object.values(LANGUAGES).flatMap(({ tags, words }) => tags.map((tag) => [tag, words]));

/** Finds whole English sentences that the language has its own words for, and ICU that was not filled in. */
function leaksFinder(texts) {
  const sentences = [...ENGLISH_TEXTS]
    .filter(([key, english]) => /^[^{]{20,}\.$/.test(english) && (texts.get(key) ?? english) !== english)
    .map(([, english]) => english);
  return (message) =>
    textsIn(message).flatMap((text) => [
      ...sentences.filter((english) => text.includes(english)).map((english) => `is in English: ${english}`),
      ...(text.match(/\{\w+(, \w+)?\}|\bundefined\b|\bNaN\b/g) ?? []).map((left) => `shows ${left}`),
    ]);
}

// Words do not depend on the database, so one is enough.
describe.skipIf(process.env.TEST_DATABASE_URL)('the built-in shop', () => {
  const bot = useBot({ translations });

  test.each(LOCALES)('is whole in %s, and every label fits', async (locale, words) => {
    const texts = await textsOf(words);
    const server = await bot.server();
    bot.discord.setLocale(server.guild, locale);
    const [player, other] = [server.join('Ana', { managesServer: true, locale }), server.join('Ben', { locale })];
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
    const leaksIn = leaksFinder(texts);
    const faultsIn = (message) => [...cutLabelsIn(message), ...leaksIn(message)];
    const english = new Map([...texts].map(([key, text]) => [text, ENGLISH_TEXTS.get(key)]));
    const crawler = Object.assign(new Crawler({ player, other, openRoutes, samples, faultsIn }), {
      inEnglish: (label) => english.get(label) ?? label,
      mostVisits: 6,
    });
    await player.run('admin panel');
    await crawler.look([latestPost(player).message], '/admin panel');
    for (const { path, options } of bot.discord.commands)
      await crawler.sweep({ path, options: options.filter(({ name }) => name !== 'language') });
    await crawler.finish();
    expect([...crawler.faults]).toEqual([]);
    expect(crawler.reached.size).toBeGreaterThan(routes.length * 0.65);
  });
});
