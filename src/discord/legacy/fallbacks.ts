import type { Catalog } from '../../catalog/catalog.ts';
import type { Fallback } from '../../engine/game/receiving.ts';
import { bundle } from './amounts.ts';
import { grouped, listed } from './text.ts';
import { nameOf } from './things.ts';

/** Says what was given in place of pets already owned and upgrades at their top level. */
export function fallbackLines(catalog: Catalog, fallbacks: readonly Fallback[] = []): string | undefined {
  const told = fallbacks.map(({ id, count, gave }) => {
    const thing = catalog.get(id);
    const why = thing.kind === 'pet' ? 'is already yours' : 'is at its top level';
    const spare = count === 1 ? 'the spare' : `${grouped(count)} spares`;
    return `↪️ ${nameOf(thing)} ${why}, so ${spare} became **${bundle(catalog, gave)}**.`;
  });
  return listed(told, '\n', 400) || undefined;
}
