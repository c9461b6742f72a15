import { amountText } from '../../kernel/amount.ts';
import { type Decimal, parseDecimal } from '../../kernel/decimal.ts';
import type { Recipe, TableSlot } from '../drops/recipe.ts';
import type { DropTable } from '../drops/table.ts';
import type { ProofSlot, ProofTable, SlottedTable } from './format.ts';

type WrittenTable = Pick<ProofSlot, 'tiers' | 'pity'>;
type Source = Pick<ProofTable, 'box' | 'catalogVersion'>;

/** As format 1 has it, unless the box needs more than that can say. */
export function writeRecipe(source: Source, { slots, special, newFirst }: Recipe): ProofTable {
  const written = ({ draws, table }: TableSlot): ProofSlot => ({ draws, ...writeTable(table) });
  if (slots[0] && slots.length === 1 && !special && !newFirst) return { ...source, ...written(slots[0]) };
  return {
    ...source,
    slots: slots.map(written),
    special: special && { percent: decimalText(special.percent), slots: special.slots.map(written) },
    newFirst: newFirst || undefined,
  };
}

/** As format 2 has it. */
export function slotted(table: ProofTable): SlottedTable {
  if ('slots' in table) return table;
  const { box, catalogVersion, ...slot } = table;
  return { box, catalogVersion, slots: [slot] };
}

/** The table must have passed `proofFormat`. */
export function readRecipe(table: ProofTable): Recipe {
  const { slots, special, newFirst } = slotted(table);
  const read = (slot: ProofSlot): TableSlot => ({ draws: slot.draws, table: readTable(slot) });
  return {
    slots: slots.map(read),
    special: special && { percent: decimal(special.percent), slots: special.slots.map(read) },
    newFirst,
  };
}

function writeTable({ tiers, pity }: DropTable): WrittenTable {
  return {
    tiers: tiers.map(({ rarity, weight, prizes, featured }) => ({
      rarity,
      weight: String(weight),
      prizes: prizes.map((prize) => [prize.id, prize.amount, String(prize.weight)]),
      featured: featured && { ...featured, ids: [...featured.ids], percent: decimalText(featured.percent) },
    })),
    pity: pity.map(({ soft, ...rule }) => ({ ...rule, soft: soft && { ...soft, step: decimalText(soft.step) } })),
  };
}

function readTable({ tiers, pity }: WrittenTable): DropTable {
  return {
    tiers: tiers.map(({ rarity, weight, prizes, featured }) => ({
      rarity,
      weight: BigInt(weight),
      prizes: prizes.map(([id, amount, prizeWeight]) => ({ id, amount, weight: BigInt(prizeWeight) })),
      featured: featured && { ids: featured.ids, percent: decimal(featured.percent), guarantee: featured.guarantee },
    })),
    pity: pity.map(({ rarity, counter, hard, soft }) => ({
      rarity,
      counter,
      hard,
      soft: soft && { from: soft.from, step: decimal(soft.step) },
    })),
  };
}

function decimal(text: string): Decimal {
  return parseDecimal(text) as Decimal;
}

function decimalText({ digits, places }: Decimal): string {
  return amountText(digits, places);
}
