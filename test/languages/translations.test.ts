import { existsSync, readdirSync } from 'node:fs';
import { Locale as DiscordLocale } from 'discord.js';
import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../src/languages/registry.ts';
import { defineMessages } from '../../src/messages/define.ts';
import { translatedLocale } from '../../src/messages/translation.ts';
import { ENGLISH_TEXTS, ROOM, textsOf } from './english.ts';
import { faultsOf } from './faults.ts';

/** Vitest would shorten a long list, and a translator needs all of it. */
function expectNone(lines) {
  if (lines.length > 0) expect.fail(`${lines.length} to put right:\n${lines.join('\n')}`);
}

describe.each(Object.entries(LANGUAGES))('language %s', (folder, { tags, words }) => {
  test('has every key, and no other', async () => {
    const texts = await textsOf(words);
    const missing = [...ENGLISH_TEXTS].filter(([key]) => !texts.has(key));
    const stale = [...texts].filter(([key]) => !ENGLISH_TEXTS.has(key));
    const roomOf = (key) => (ROOM.has(key) ? ` (at most ${ROOM.get(key)})` : '');
    expectNone([
      ...missing.map(([key, english]) => `missing ${key}${roomOf(key)}: ${JSON.stringify(english)}`),
      ...stale.map(([key, text]) => `stale ${key}: ${JSON.stringify(text)}`),
    ]);
  });

  test('keeps the arguments, branches and commands of each message, and fits its room', async () => {
    const texts = [...(await textsOf(words))].filter(([key]) => ENGLISH_TEXTS.has(key));
    expectNone(
      texts.flatMap(([key, text]) => {
        const english = ENGLISH_TEXTS.get(key);
        const faults = [...faultsOf(text, english, tags[0], ROOM.get(key))];
        return faults.map((fault) => `${key} ${fault}. English: ${JSON.stringify(english)}`);
      }),
    );
  });

  test("has a table of terms, and Discord's names for its locales", () => {
    expect(existsSync(`src/languages/${folder}/terms.md`)).toBe(true);
    expect(Object.values(DiscordLocale)).toEqual(expect.arrayContaining(tags));
  });
});

test('English passes the same checks', () => {
  expectNone(
    [...ENGLISH_TEXTS].flatMap(([key, text]) =>
      [...faultsOf(text, text, 'en', ROOM.get(key))].map((f) => `${key} ${f}`),
    ),
  );
});

test('every folder is registered', () => {
  const folders = readdirSync('src/languages').filter((name) => !name.endsWith('.ts'));
  expect(Object.keys(LANGUAGES).sort()).toEqual(folders.sort());
});

test('a message that a language lacks is in English, with its numbers', () => {
  const say = defineMessages('x', { known: 'Hello', unknown: '{count, number} left' });
  const other = defineMessages('y', { known: 'Goodbye' });
  const locale = translatedLocale('de', { x: { known: 'Hallo' } });
  const written = [say.known(), say.unknown({ count: 1234 }), other.known()].map((text) => locale.plain(text));
  expect(written).toEqual(['Hallo', '1.234 left', 'Goodbye']);
});

test('the room is known of descriptions, buttons, and the titles and labels of forms', () => {
  const keys = ['wallet.dailyCommand', 'sets.claim', 'gifts.codeInput', 'trade.formTitle', 'formLabels.name'];
  expect(keys.map((key) => ROOM.get(key))).toEqual([100, 80, 45, 45, 45]);
});

test.each([
  ['Hallo {name', 'Hello {name}', /not valid ICU/],
  ['Hallo {Name}', 'Hello {name}', /arguments/],
  ['{n} Tage', '{n, number} days', /arguments/],
  ['{k, select, other {x}}', '{k, select, pet {a} other {b}}', /select branches/],
  ['{n, plural, one {a} other {b}}', '{n, plural, =1 {a} other {b}}', /lacks the branch n =1/],
  ['{n, plural, one {a} few {b} other {c}}', '{n, number}', /no plural form 'few'/],
  ['{n, plural, other {c}}', '{n, plural, one {a} other {c}}', /no branch for 1/],
  ["{a} l'{a}", '{a} {a}', /apostrophe/],
  ['Siehe /hilfe', 'See /help', /commands/],
  ['**fett', '**bold**', /unpaired/],
  ['x'.repeat(46), 'x', /46 characters, and room for 45/],
])('%s is no translation of %s', (text, english, fault) => {
  expect([...faultsOf(text, english, 'de', 45)]).toEqual([expect.stringMatching(fault)]);
});
