import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { belowBig } from '../../src/kernel/random/integers.ts';
import { committedStream } from '../../src/kernel/random/stream.ts';
import { weigherOf } from '../../src/rules/drops/pity.ts';
import { readRecipe } from '../../src/rules/proofs/tables.ts';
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
