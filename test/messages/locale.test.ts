import fc from 'fast-check';
import { expect, test } from 'vitest';
import { defineMessages } from '../../src/messages/define.ts';
import { ENGLISH, Locale } from '../../src/messages/locale.ts';
import { allOf, anyOf, bold, clipped, code, escaped, figure, joined, lines, markup } from '../../src/messages/text.ts';
import { PSEUDO, unstretched } from '../support/pseudo-locale.ts';

const say = defineMessages('test', {
  found: '**{who}** found {count, plural, one {# box} other {# boxes}} on {day, date, medium}.',
  quote: 'They said: {words}',
});
const found = (who, count) => say.found({ who, count, day: new Date(2027, 2, 10) });

test('plurals, numbers, dates and lists follow the locale that is passed in', () => {
  const german = new Locale(
    'de',
    () => '{who} fand am {day, date, medium} {count, plural, one {# Kiste} other {# Kisten}}.',
  );
  expect([1, 1_200].map((count) => ENGLISH.plain(found('Ana', count)))).toEqual([
    '**Ana** found 1 box on Mar 10, 2027.',
    '**Ana** found 1,200 boxes on Mar 10, 2027.',
  ]);
  expect(german.plain(found(allOf(['Ana', 'Ben']), 1_200))).toBe('Ana und Ben fand am 10. März 2027 1.200 Kisten.');
  expect(ENGLISH.plain(anyOf(['a', false, 'b', 'c']))).toBe('a, b, or c');
  expect(german.plain(figure('9999999999999.99', { minimumFractionDigits: 2 }))).toBe('9.999.999.999.999,99');
});

test("people's text is escaped once in markdown, however deep it lies, and never in plain text", () => {
  const text = say.quote({ words: lines(bold(say.quote({ words: escaped('*{hi}* <@1>') })), markup('<@2>')) });
  expect(ENGLISH.markdown(text)).toBe('They said: **They said: \\*{hi}\\* \\<\\@1\\>**\n<@2>');
  expect(ENGLISH.plain(text)).toBe('They said: They said: *{hi}* <@1>\n<@2>');
  expect(ENGLISH.markdown(code('a_b`c'))).toBe('`a_bˋc`');
  expect(ENGLISH.markdown(clipped('ab**', 4))).toBe('ab…');
});

test('text survives the copy that takes it to another thread', () => {
  const text = joined([found('Ana', 2), figure(10n ** 15n)], ' · ');
  expect(ENGLISH.plain(structuredClone(text))).toBe('**Ana** found 2 boxes on Mar 10, 2027. · 1,000,000,000,000,000');
});

test('a list with a limit fits it in any locale, and counts what it leaves out', () => {
  const parts = fc.array(fc.stringMatching(/^x{1,60}$/), { minLength: 1, maxLength: 40 });
  const property = fc.property(
    parts,
    fc.integer({ min: 30, max: 300 }),
    fc.constantFrom(ENGLISH, PSEUDO),
    (all, most, locale) => {
      for (const list of [joined(all, ' + ', most), anyOf(all, most)]) {
        const written = locale.plain(list);
        expect(written.length).toBeLessThanOrEqual(most);
        expect(written.match(/x+/g).length + Number(/\d+/.exec(written) ?? 0)).toBe(all.length);
      }
    },
  );
  fc.assert(property, { seed: 1 });
});

test('the pseudo-locale is 40% longer, and leaves no English but what was passed in', () => {
  const written = PSEUDO.plain(say.quote({ words: 'Hi' }));
  expect([written.match(/[a-z]+/gi), unstretched(written)]).toEqual([['Hi'], 'They said: Hi']);
  expect(written.length).toBe('They said: Hi'.length + Math.round('They said'.length * 0.4));
});
