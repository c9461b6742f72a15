import { below } from '../../kernel/random/integers.ts';
import { committedStream } from '../../kernel/random/stream.ts';
import { type DrawnLot, drawLot } from './lot.ts';
import type { Recipe, TableSlot } from './recipe.ts';

/** With no pity, guarantee or `newFirst`, which would otherwise act between the draws of one box. */
export function atBaseOdds({ slots, special }: Recipe): Recipe {
  const plain = ({ draws, table }: TableSlot): TableSlot => ({
    draws,
    table: {
      tiers: table.tiers.map((tier) => ({
        ...tier,
        featured: tier.featured && { ...tier.featured, guarantee: undefined },
      })),
      pity: [],
    },
  });
  return { slots: slots.map(plain), special: special && { ...special, slots: special.slots.map(plain) } };
}

/** The bot and the verifier both run this, and the next. */
export function drawSpawn(recipe: Recipe, secret: string, spawnId: string): DrawnLot {
  return drawLot({ recipe, count: 1 }, { secret, seed: spawnId, counter: 0 }, new Map());
}

/** Each has the same chance. There must be at least one, and they must be in the order of `byTicket`. */
export function winningTicket(secret: string, tickets: readonly string[]): string {
  return tickets[below(committedStream({ secret, seed: tickets.join(','), counter: 1 }), tickets.length)] as string;
}

export function byTicket(a: string, b: string): number {
  return Number(BigInt(a) - BigInt(b));
}
