import { randomBytes } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { SingleBar } from 'cli-progress';
import { Command, InvalidArgumentError } from 'commander';
import { longRunOddsOf, raritiesOf, recipeOf } from '../catalog/box-odds.ts';
import type { Catalog } from '../catalog/catalog.ts';
import type { Box } from '../catalog/model.ts';
import { fastStream } from '../kernel/random/fast-stream.ts';
import { percent } from '../messages/chances.ts';
import { ENGLISH } from '../messages/locale.ts';
import { chancesById } from '../rules/drops/odds.ts';
import { specialChance } from '../rules/drops/recipe.ts';
import { type Observed, Simulation } from '../rules/drops/simulation.ts';
import { printJson } from './arguments.ts';
import { readBox } from './box-argument.ts';
import { counted, grouped, printColumns } from './printing.ts';

const MOST_OPENS = 1_000_000_000;
const DRAWS_BETWEEN_UPDATES = 200_000;

interface Options {
  readonly opens: number;
  readonly seed?: string;
  readonly json?: boolean;
}

export const simulateCommand: Command = new Command('simulate')
  .description('open a box many times by the real rules, and compare with its exact odds')
  .argument('<file>', 'a catalog')
  .argument('<box>', "the box's id or name")
  .requiredOption('--opens <n>', 'how many boxes to open', openCount)
  .option('--seed <text>', 'repeat an earlier run (default: random)')
  .option('--json', 'print the result as JSON')
  .action(async (file: string, typed: string, { opens, seed = randomBytes(8).toString('hex'), json }: Options) => {
    const { catalog, box } = await readBox(file, typed);
    const rarities = raritiesOf(catalog, box).map(({ id }) => id);
    const simulation = new Simulation(recipeOf(box), rarities, fastStream(seed));
    await runWithProgress(simulation, opens, box.draws, { evenWhenPiped: !json });
    const { observed } = simulation;
    if (json) return printJson({ box: box.id, seed, opens, ...observedJson(box, observed) });
    console.log(`${box.name}: ${counted(opens, 'box', 'boxes')}, ${counted(observed.draws, 'draw')}, seed ${seed}\n`);
    printObserved(catalog, box, observed);
    if (box.special) {
      const [seen, chance] = [observed.specials / opens, specialChance(box)].map((share) =>
        ENGLISH.plain(percent(share)),
      );
      console.log(
        `\n${box.special.name}: ${counted(observed.specials, 'box', 'boxes')}, ${seen} against ${chance} expected.`,
      );
    }
  });

function openCount(text: string): number {
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= MOST_OPENS) return Number(text);
  throw new InvalidArgumentError(`Give a whole number from 1 to ${grouped(MOST_OPENS)}, in digits alone.`);
}

/** The bar goes to standard error. */
async function runWithProgress(
  simulation: Simulation,
  boxes: number,
  drawsEach: number,
  { evenWhenPiped }: { evenWhenPiped: boolean },
): Promise<void> {
  const bar = new SingleBar({ format: '[{bar}] {percentage}% of {total} boxes', noTTYOutput: evenWhenPiped });
  const boxesBetweenUpdates = Math.ceil(DRAWS_BETWEEN_UPDATES / drawsEach);
  bar.start(boxes, 0);
  for (let left = boxes; left > 0; left -= boxesBetweenUpdates) {
    const step = Math.min(left, boxesBetweenUpdates);
    simulation.run(step);
    bar.increment(step);
    await setImmediate();
  }
  bar.stop();
}

function observedJson(box: Box, observed: Observed): object {
  const { draws, rarities, prizes, nothing, longestWaits, boxesWith, specials } = observed;
  return {
    draws,
    rarities: Object.fromEntries(rarities),
    longestWait: Object.fromEntries(longestWaits),
    items: Object.fromEntries(prizes),
    nothing,
    boxesWith: Object.fromEntries(boxesWith),
    specials: box.special && specials,
    longRun: Object.fromEntries(longRunOddsOf(box, 'outline').rarities),
  };
}

function printObserved(catalog: Catalog, box: Box, { draws, rarities, prizes, nothing, longestWaits }: Observed): void {
  const odds = longRunOddsOf(box, 'table');
  const figures = (seen = 0, chance = 0): string[] => [
    grouped(seen),
    ...[seen / draws, chance].map((share) => ENGLISH.plain(percent(share))),
  ];
  const byRarity = raritiesOf(catalog, box).map(({ id, name }) => [
    ...figures(rarities.get(id), odds.rarities.get(id)),
    longestWaits.get(id) ? grouped(longestWaits.get(id) as number) : '-',
    name,
  ]);
  if (byRarity.length > 0) printColumns([['Drops', 'Observed', 'Expected', 'Longest wait', 'Rarity'], ...byRarity, []]);
  printColumns([
    ['Drops', 'Observed', 'Expected', 'Prize'],
    ...[...chancesById(odds)].map(([id, chance]) => [...figures(prizes.get(id), chance), catalog.get(id).name]),
    ...(odds.nothing > 0 ? [[...figures(nothing, odds.nothing), 'Nothing']] : []),
  ]);
}
