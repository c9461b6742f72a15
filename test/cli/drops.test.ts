import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { oddsCommand } from '../../src/cli/odds.ts';
import { example, examplePath } from '../support/catalogs.ts';
import { ravenbox } from '../support/cli.ts';
import { scratchDirectory } from '../support/database.ts';
import { documentedProof } from '../support/proofs.ts';

async function oddsOf(name, box) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  try {
    await oddsCommand.parseAsync([examplePath(name), box, '--json'], { from: 'user' });
    return JSON.parse(log.mock.lastCall[0]);
  } finally {
    log.mockRestore();
  }
}

test.each(['three-boxes', 'adventurer', 'banner', 'boosters', 'card-game'])(
  'odds reads every box of %s',
  async (name) => {
    for (const { id } of example(name).boxes) {
      const { items, nothing } = await oddsOf(name, id);
      expect(Object.values(items).reduce((sum, chance) => sum + chance, nothing)).toBeCloseTo(1, 12);
    }
  },
);

test('odds gives base and long-run chances, and lists the boxes when it is not given one of them', async () => {
  expect(await oddsOf('banner', 'COMET WISH')).toMatchObject({
    rarities: { 'five-star': { base: 0.006, longRun: expect.closeTo(0.01605205, 8) } },
    items: { comet: 0.003 },
    longRunItems: { comet: expect.closeTo(0.01070137, 8) },
    nothing: 0,
    topDrop: { rarity: 'five-star', meanCosts: [{ gems: '9968' }] },
  });
  await expect(oddsOf('banner', 'wis')).rejects.toThrow('Use one of: wish, recruit');
});

test("odds gives every box's chances for a whole box", async () => {
  expect(await oddsOf('boosters', 'spring-booster')).toMatchObject({
    draws: 5,
    perBox: { mythic: { expected: expect.closeTo(0.147714, 6), atLeastOne: expect.closeTo(0.143714, 6) } },
    slots: [
      { draws: 3 },
      { rarities: { uncommon: { base: 0.75 } } },
      { items: { grafter: expect.closeTo(3 / 7, 12) } },
    ],
    special: { name: 'Golden Pack', chance: 0.001 },
    bonus: { points: '5' },
  });
  expect((await oddsOf('three-boxes', 'geegee')).perBox.epic).toEqual({
    expected: expect.closeTo(0.15, 12),
    atLeastOne: expect.closeTo(1 - 0.95 ** 3, 12),
  });
});

test('simulate keeps to the rules, and repeats with its seed', async () => {
  const simulate = (...more) =>
    ravenbox(['simulate', examplePath('banner'), 'wish', '--opens', '200000', '--seed', '7', ...more]);
  const [json, text] = await Promise.all([simulate('--json'), simulate()]);
  const { draws, rarities, longestWait } = JSON.parse(json.stdout);
  expect([json.code, json.stderr, draws, longestWait['four-star']]).toEqual([0, '', 200_000, 10]);
  expect(rarities['five-star'] / draws).toBeCloseTo(0.016, 3);
  expect(longestWait['five-star']).toBeLessThanOrEqual(90);
  expect(text.stdout).toMatch(new RegExp(`${rarities['five-star'].toLocaleString('en-US')} +1\\.\\d+% +1\\.605%`));
  expect(text.stderr).toContain('100% of');
});

test('verify needs no database, and names the first opening that differs', async () => {
  const directory = scratchDirectory();
  const saved = (name, proof) => {
    // As Notepad would save it.
    writeFileSync(join(directory, name), `\uFEFF${JSON.stringify(proof, null, 2).replaceAll('\n', '\r\n')}`);
    return join(directory, name);
  };
  const [proof, altered] = [documentedProof(), documentedProof()];
  for (const { results } of altered.openings) results.comet = 9;
  const [good, bad] = await Promise.all([
    ravenbox(['verify', saved('good.json', proof), '--commitment', proof.commitment]),
    ravenbox([
      'verify',
      saved('bad.json', altered),
      saved('other.json', { ...proof, commitment: 'f'.repeat(64) }),
      '--commitment',
      proof.commitment,
    ]),
  ]);
  expect([good.code, good.stdout]).toEqual([0, expect.stringContaining('2 openings (10 boxes)')]);
  expect(good.stdout).toMatch(/cannot show:\n {2}whose proof it is.*left out/s);
  expect([bad.code, bad.stdout]).toEqual([1, '']);
  expect(bad.stderr).toMatch(
    /bad\.json does not verify\. Opening #3 .*'comet'.*\n.*other\.json .*not the one that you gave/,
  );
});
