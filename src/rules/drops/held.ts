import type { HasHeld } from './new-first.ts';
import { everySlot, type Recipe } from './recipe.ts';
import type { DropTable } from './table.ts';

// With `newFirst`, a replay needs to know what the player had held. That is one bit for each thing that the box can give.

const known = new WeakMap<DropTable, ReadonlyMap<string, number>>();

/** Each id with the number of its bit. Kept with the first slot's table, which belongs to this box alone. */
function bitsOf(recipe: Recipe): ReadonlyMap<string, number> {
  const tables = everySlot(recipe).map(({ table }) => table);
  const kept = known.get(tables[0] as DropTable);
  if (kept) return kept;
  const bits = new Map<string, number>();
  for (const { prizes } of tables.flatMap(({ tiers }) => tiers)) {
    for (const { id } of prizes) if (!bits.has(id)) bits.set(id, bits.size);
  }
  known.set(tables[0] as DropTable, bits);
  return bits;
}

/** In base64. */
export function writeHeld(recipe: Recipe, hasHeld: HasHeld): string {
  const bits = bitsOf(recipe);
  const bytes = Buffer.alloc(Math.ceil(bits.size / 8));
  for (const [id, bit] of bits) if (hasHeld(id)) bytes[bit >> 3] = (bytes[bit >> 3] as number) | (0x80 >> (bit & 7));
  return bytes.toString('base64');
}

/** For each thing that the box can give, whether it had been held. `undefined` when the text is of another length. */
export function readHeld(recipe: Recipe, text: string): Map<string, boolean> | undefined {
  const [bits, bytes] = [bitsOf(recipe), Buffer.from(text, 'base64')];
  if (bytes.length !== Math.ceil(bits.size / 8)) return undefined;
  return new Map([...bits].map(([id, bit]) => [id, ((bytes[bit >> 3] as number) & (0x80 >> (bit & 7))) > 0]));
}
