import { Command } from 'commander';
import { quantityText } from '../catalog/amounts/text.ts';
import { raritiesOf, topDropOf } from '../catalog/box-odds.ts';
import type { Catalog } from '../catalog/catalog.ts';
import type { Box } from '../catalog/model.ts';
import { topDropText } from '../discord/widgets/odds.ts';
import { percent } from '../messages/chances.ts';
import { ENGLISH } from '../messages/locale.ts';
import { baseOdds, chancesById, longRunOdds } from '../rules/drops/odds.ts';
import { printJson } from './arguments.ts';
import { readBox } from './box-argument.ts';
import { counted, printColumns } from './printing.ts';

export const oddsCommand: Command = new Command('odds')
  .description("compute a box's exact odds for one draw")
  .argument('<file>', 'a catalog')
  .argument('<box>', "the box's id or name")
  .option('--json', 'print the result as JSON')
  .action(async (file: string, typed: string, { json }: { json?: boolean }) => {
    const { catalog, box } = await readBox(file, typed);
    if (json) printJson(oddsJson(catalog, box));
    else printOdds(catalog, box);
  });

function oddsJson(catalog: Catalog, box: Box): object {
  const [base, longRun] = [baseOdds(box.table()), longRunOdds(box.table())];
  const top = topDropOf(catalog, box);
  return {
    box: box.id,
    draws: box.draws,
    rarities: Object.fromEntries(
      raritiesOf(catalog, box).map(({ id }) => [
        id,
        { base: base.rarities.get(id), longRun: longRun.rarities.get(id) },
      ]),
    ),
    items: Object.fromEntries(chancesById(base)),
    longRunItems: Object.fromEntries(chancesById(longRun)),
    nothing: base.nothing,
    topDrop: top && {
      ...('rarity' in top.of
        ? { rarity: top.of.rarity.id }
        : { prize: catalog.written([[top.of.prize.id, top.of.prize.amount]]) }),
      meanDraws: top.draws,
      meanCosts: top.costs.map((cost) => catalog.written(cost)),
    },
  };
}

function printOdds(catalog: Catalog, box: Box): void {
  const [base, longRun] = [baseOdds(box.table()), longRunOdds(box.table())];
  const row = (name: string, ...chances: (number | undefined)[]): string[] => [
    ...chances.map((chance) => ENGLISH.plain(percent(chance ?? 0))),
    name,
  ];
  const rarities = raritiesOf(catalog, box).map(({ id, name }) =>
    row(name, base.rarities.get(id), longRun.rarities.get(id)),
  );
  const prizes = base.prizes.map(({ id, amount, chance }, index) =>
    row(ENGLISH.plain(quantityText(catalog, id, amount)), chance, longRun.prizes[index]?.chance),
  );
  console.log(`${box.name}: ${counted(box.draws, 'draw')} a box. Chances are for one draw.\n`);
  printColumns([
    ...(rarities.length > 0 ? [['Base', 'Long run', 'Rarity'], ...rarities, []] : []),
    ['Base', 'Long run', 'Prize'],
    ...prizes,
    ...(base.nothing > 0 ? [row('Nothing', base.nothing, longRun.nothing)] : []),
  ]);
  const top = topDropOf(catalog, box);
  if (top) console.log(`\n${ENGLISH.plain(topDropText(catalog, top))}`);
}
