import { expect, test } from 'vitest';
import { escapeMarkdown } from '../../src/messages/characters.ts';
import { useBot } from '../support/bot.ts';
import { sweepAwkwardShop } from './awkward-shop.ts';
import { MARKUP_SAMPLES, markupFaults } from './markup.ts';

const bot = useBot();

test('every command and route copes with 10,000 awkward items and 5,000 kinds held', { timeout: 480_000 }, () =>
  sweepAwkwardShop(bot, markupFaults),
);

test.each(MARKUP_SAMPLES)('the sweep would notice %s unescaped, or escaped where it should not be', (sample) => {
  const faultsIn = (embed) => markupFaults({ embeds: [embed], components: [] }).length;
  expect([faultsIn({ description: sample }), faultsIn({ description: escapeMarkdown(sample) })]).toEqual([1, 0]);
  expect(faultsIn({ footer: { text: escapeMarkdown(`${sample}___`) } })).toBe(1);
});
