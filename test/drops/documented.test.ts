import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { belowBig } from '../../src/kernel/random/integers.ts';
import { committedStream } from '../../src/kernel/random/stream.ts';
import { weigherOf } from '../../src/rules/drops/pity.ts';
import { readRecipe } from '../../src/rules/proofs/tables.ts';
import { replayByThePage } from '../support/page-verifier.ts';
import { differenceIn, documentedProof } from '../support/proofs.ts';

// Players hold proofs for good, so a change that fails here breaks a promise, not just a page.

const page = readFileSync('docs/players/fairness.md', 'utf8').replace(/ +/g, ' ');
const proof = documentedProof();
const stream = (seed, counter) => committedStream({ secret: proof.secret, seed, counter });

test('the documented proof verifies, and not with another seed, table or ending', () => {
  expect(differenceIn(proof)).toBeUndefined();
  expect(differenceIn(proof, ({ openings }) => Object.assign(openings[1], { seed: 'raven' }))).toContain('Opening #5');
  expect(differenceIn(proof, ({ tables }) => tables[0].pity.pop())).toContain('Opening #3');
  expect(differenceIn(proof, ({ tables }) => tables.pop())).toContain('no table');
  expect(differenceIn(proof, ({ end }) => Object.assign(end, { pity: {} }))).toContain('The end of the proof');
});

test('the documented words and rolls are those of the stream', () => {
  const [words, rolls] = [stream('raven', 0), stream('raven', 0)];
  expect(page).toContain(`| ${Array.from({ length: 9 }, () => words.word()).join(', ')} |`);
  expect(page).toContain(
    `| ${[1000n, 6n, 2147483649n, 10n ** 19n].map((bound) => belowBig(rolls, bound)).join(', ')} |`,
  );
  expect(page).toContain(`over a word | ${belowBig(stream('raven', 0), 2147483649n)} |`);
  expect(page).toContain(`| ${stream('né:🐦', 7).word()} |`);
});

test.each([
  [2, 1],
  [3, 0],
  [4, 2],
  [7, 0],
])('the documented weights at counters %i and %i are those used', (epic, rare) => {
  const counters = new Map(Object.entries({ 'since:box:wish:epic': epic, 'since:box:wish:rare': rare }));
  const { weights } = weigherOf(readRecipe(proof.tables[0]).slots[0].table)(counters);
  expect(page).toContain(`| ${epic} | ${rare} | ${weights.join(', ')} |`);
});

test('a verifier written from the page replays its proofs, and the fixtures of both formats', () => {
  expect(replayByThePage(proof).slice(0, 3).join(' ')).toBe('pebble,pebble lantern,twig lantern,moon');
  const boxes = replayByThePage(documentedProof(2)).map((drops) => drops.join(' + '));
  expect(page.replaceAll('\n', ' ')).toContain(boxes.join('; '));
  expect(differenceIn(documentedProof(2))).toBeUndefined();
  for (const format of [1, 2]) {
    const stored = JSON.parse(readFileSync(`test/fixtures/format-${format}/proof.json`, 'utf8'));
    expect([stored.format, differenceIn(stored)]).toEqual([format, undefined]);
    expect(replayByThePage(stored)).toHaveLength(stored.end.counter);
  }
});

test.each([
  ['special boxes are recorded', ({ openings }) => openings[0].specials++],
  ['one bit for each prize', ({ openings }) => delete openings[0].held],
  ['the result', ({ tables }) => delete tables[0].special],
  ['the result', ({ tables }) => delete tables[0].newFirst],
])('an altered proof of format 2 differs: %s', (difference, alter) => {
  expect(differenceIn(documentedProof(2), alter)).toContain(difference);
});
