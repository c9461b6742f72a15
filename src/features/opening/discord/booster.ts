import type { Catalog } from '../../../catalog/catalog.ts';
import type { BundleJson } from '../../../kernel/bundle.ts';
import type { Opening } from '../api.ts';

export const SPECIAL_COLOR = 0xfacc15;

export function isBooster(catalog: Catalog, id: string): boolean {
  const box = catalog.get(id);
  return box.kind === 'box' && box.drawnBy === 'contents';
}

/** The drops in slot order, when the opening is of one booster alone. */
export function boosterDrops(catalog: Catalog, { lots: [lot, ...others] }: Opening): BundleJson | undefined {
  return lot?.count === 1 && others.length === 0 && isBooster(catalog, lot.box) ? lot.each?.[0] : undefined;
}

/** The kinds of special box that came up, and how many of each. */
export function specialsIn({ lots }: Opening): { name: string; count: number }[] {
  return lots.flatMap(({ special }) => (special ? { name: special.name, count: special.boxes.length } : []));
}
