import { Command } from 'commander';
import { bundleText, quantityText } from '../catalog/amounts/text.ts';
import { baseOddsOf, longRunOddsOf, raritiesIn, raritiesOf, raritiesPerBox, topDropOf } from '../catalog/box-odds.ts';
import type { Catalog } from '../catalog/catalog.ts';
import type { Box, Slot } from '../catalog/model.ts';
import { topDropText } from '../discord/widgets/odds.ts';
import { percent } from '../messages/chances.ts';
import { ENGLISH } from '../messages/locale.ts';
import type { PerBox } from '../rules/drops/box-odds.ts';
import type { Odds } from '../rules/drops/odds.ts';
import { baseOdds, chancesById, longRunOdds } from '../rules/drops/odds.ts';
import { specialChance } from '../rules/drops/recipe.ts';
import { printJson } from './arguments.ts';
import { readBox } from './box-argument.ts';
import { counted, printColumns } from './printing.ts';

export const oddsCommand: Command = new Command('odds')
  .description("compute a box's exact odds, for one draw and for a whole box")
  .argument('<file>', 'a catalog')
  .argument('<box>', "the box's id or name")
  .option('--json', 'print the result as JSON')
  .action(async (file: string, typed: string, { json }: { json?: boolean }) => {
    const { catalog, box } = await readBox(file, typed);
    if (json) printJson(oddsJson(catalog, box));
    else printOdds(catalog, box);
  });

function oddsJson(catalog: Catalog, box: Box): object {
  const [base, longRun] = [baseOddsOf(box, 'table'), longRunOddsOf(box, 'table')];
  const top = topDropOf(catalog, box);
  const inBox = raritiesPerBox(box);
  return {
    box: box.id,
    draws: box.draws,
    rarities: raritiesJson(catalog, box, base, longRun),
    perBox: Object.fromEntries(raritiesOf(catalog, box).map(({ id }) => [id, inBox.get(id)])),
    slots: box.drawnBy === 'contents' ? slotsJson(catalog, box.slots) : undefined,
    special: box.special && {
      name: box.special.name,
      chance: specialChance(box),
      slots: slotsJson(catalog, box.special.slots),
    },
    newFirst: box.newFirst || undefined,
    bonus: box.bonus.isEmpty ? undefined : catalog.written(box.bonus),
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

function raritiesJson(catalog: Catalog, source: Box | Slot, base: Odds, longRun: Odds): object {
  return Object.fromEntries(
    raritiesIn(catalog, base, source).map(({ id }) => [
      id,
      { base: base.rarities.get(id), longRun: longRun.rarities.get(id) },
    ]),
  );
}

function slotsJson(catalog: Catalog, slots: readonly Slot[]): object[] {
  return slots.map((slot) => ({
    draws: slot.draws,
    rarities: raritiesJson(catalog, slot, baseOdds(slot.outline()), longRunOdds(slot.outline())),
    items: Object.fromEntries(chancesById(baseOdds(slot.table()))),
  }));
}

function row(name: string, ...chances: (number | undefined)[]): string[] {
  return [...chances.map((chance) => ENGLISH.plain(percent(chance ?? 0))), name];
}

function rarityRows(catalog: Catalog, source: Box | Slot, base: Odds, longRun: Odds): string[][] {
  return raritiesIn(catalog, base, source).map(({ id, name }) =>
    row(name, base.rarities.get(id), longRun.rarities.get(id)),
  );
}

function printSlots(catalog: Catalog, slots: readonly Slot[]): void {
  for (const [index, slot] of slots.entries()) {
    const [base, longRun] = [baseOdds(slot.outline()), longRunOdds(slot.outline())];
    const prizes = base.prizes.map(({ id, amount, chance }) =>
      row(ENGLISH.plain(quantityText(catalog, id, amount)), chance, chance),
    );
    printColumns([
      ['Base', 'Long run', `Slot ${index + 1}: ${counted(slot.draws, 'draw')}`],
      ...(slot.drawnBy === 'prizes' ? prizes : rarityRows(catalog, slot, base, longRun)),
      [],
    ]);
  }
}

function printBooster(catalog: Catalog, box: Box): void {
  const inBox = raritiesPerBox(box);
  const rows = raritiesOf(catalog, box).map(({ id, name }) => {
    const { expected, atLeastOne } = inBox.get(id) as PerBox;
    return [String(Number(expected.toPrecision(4))), ...row(name, atLeastOne)];
  });
  if (rows.length > 0) printColumns([['Mean', 'At least one', 'In one box, before pity'], ...rows, []]);
  printSlots(catalog, box.slots);
  if (box.special) {
    console.log(`${box.special.name}, in place of ${ENGLISH.plain(percent(specialChance(box)))} of boxes:\n`);
    printSlots(catalog, box.special.slots);
  }
  console.log('As shares of all its draws:\n');
}

function printOdds(catalog: Catalog, box: Box): void {
  const [base, longRun] = [baseOddsOf(box, 'table'), longRunOddsOf(box, 'table')];
  const rarities = rarityRows(catalog, box, base, longRun);
  const prizes = base.prizes.map(({ id, amount, chance }, index) =>
    row(ENGLISH.plain(quantityText(catalog, id, amount)), chance, longRun.prizes[index]?.chance),
  );
  console.log(`${box.name}: ${counted(box.draws, 'draw')} a box. Chances are for one draw.\n`);
  if (box.drawnBy === 'contents') printBooster(catalog, box);
  printColumns([
    ...(rarities.length > 0 ? [['Base', 'Long run', 'Rarity'], ...rarities, []] : []),
    ['Base', 'Long run', 'Prize'],
    ...prizes,
    ...(base.nothing > 0 ? [row('Nothing', base.nothing, longRun.nothing)] : []),
  ]);
  const top = topDropOf(catalog, box);
  if (top) console.log(`\n${ENGLISH.plain(topDropText(catalog, top))}`);
  if (!box.bonus.isEmpty) console.log(`Every box also gives ${ENGLISH.plain(bundleText(catalog, box.bonus))}.`);
  if (box.newFirst)
    console.log('Within a rarity, new items come first. These chances are for a player who has held them all.');
}
