import type { Thing } from '../../../catalog/model.ts';
import type { Text } from '../../../messages/text.ts';
import { allOf } from '../../../messages/text.ts';
import { say } from '../messages.ts';
import type { Comparison } from './comparison.ts';

/** A rarity's cost reaches items whose owner meant them to be scarce. Each is named once, when that begins. */
export function craftingWarnings({ before, after }: Comparison): Text[] {
  const names = after.current.items
    .filter((item) => evadesTerms(item) && !evadesTerms(before?.find(item.id)))
    .map(({ name }) => name);
  return names.length > 0 ? [say.craftedPastTerms({ count: names.length, items: allOf(names, 200) })] : [];
}

function evadesTerms(thing: Thing | undefined): boolean {
  if (thing?.kind !== 'item' || !thing.craft || thing.craft !== thing.rarity.craft) return false;
  return thing.prices.length > 0 && Object.values(thing.terms).some((term) => term !== undefined);
}
