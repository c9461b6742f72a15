import type { Catalog } from '../../../catalog/catalog.ts';

/** The catalog in force, if the server has one, and the one proposed. */
export interface Comparison {
  readonly before: Catalog | undefined;
  readonly after: Catalog;
}

/** `$1.50 → $2.00`, or the one value when it stays. */
export function fromTo(before: string | undefined, after: string): string {
  return before === undefined || before === after ? after : `${before} → ${after}`;
}
