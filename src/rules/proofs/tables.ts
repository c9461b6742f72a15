import { amountText } from '../../kernel/amount.ts';
import { type Decimal, parseDecimal } from '../../kernel/decimal.ts';
import type { DropTable } from '../drops/table.ts';
import type { ProofTable } from './format.ts';

type WrittenTable = Pick<ProofTable, 'tiers' | 'pity'>;

export function writeTable({ tiers, pity }: DropTable): WrittenTable {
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

/** The table must have passed `proofFormat`. */
export function readTable({ tiers, pity }: WrittenTable): DropTable {
  const decimal = (text: string): Decimal => parseDecimal(text) as Decimal;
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

function decimalText({ digits, places }: Decimal): string {
  return amountText(digits, places);
}
