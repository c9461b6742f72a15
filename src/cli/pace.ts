import { Command, InvalidArgumentError } from 'commander';
import { Catalog } from '../catalog/catalog.ts';
import { compileDefinitions } from '../catalog/compile/definitions.ts';
import { readCatalogFile } from '../catalog/read.ts';
import { type Pace, paceOf } from '../features/reseed/api.ts';
import { printJson } from './arguments.ts';
import { counted, grouped, printColumns } from './printing.ts';

const MOST_DAYS = 365;

export const paceCommand: Command = new Command('pace')
  .description("play a catalog by the real rules, and show how fast a daily player's collection grows")
  .argument('<file>', 'a catalog')
  .option('--days <n>', 'how many days to play', dayCount, 30)
  .option('--json', 'print the result as JSON')
  .action(async (file: string, { days, json }: { days: number; json?: boolean }) => {
    const catalog = new Catalog(compileDefinitions(await readCatalogFile(file)));
    const pace = paceOf(catalog, days, new Date());
    const { collectable, collected, isCutShort } = pace;
    if (json) printJson({ collectable, days: collected.map((count, day) => ({ day: day + 1, collected: count })) });
    else printPace(catalog.current.name, pace);
    if (isCutShort) console.error('Note: some days had more to spend than is simulated, so a player may get further.');
  });

function dayCount(text: string): number {
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= MOST_DAYS) return Number(text);
  throw new InvalidArgumentError(`Give a whole number from 1 to ${MOST_DAYS}.`);
}

function printPace(name: string, { collectable, collected, players }: Pace): void {
  const news = collected.map((count, day) => count - (collected[day - 1] ?? 0));
  console.log(
    `${name}: ${counted(collectable, 'item')} to collect, as the median of ${counted(players, 'daily player')}\n`,
  );
  printColumns([
    ['Day', 'New', 'Collected', 'Share'],
    ...collected.map((count, day) => [
      grouped(day + 1),
      grouped(news[day] as number),
      grouped(count),
      collectable === 0 ? '-' : `${Math.floor((100 * count) / collectable)}%`.padStart('Share'.length),
    ]),
  ]);
  console.log(`\nSomething new on ${news.filter((count) => count > 0).length} of ${counted(collected.length, 'day')}.`);
}
