import { isDeepStrictEqual } from 'node:util';
import type { Catalog } from '../../../catalog/catalog.ts';
import type { Text } from '../../../messages/text.ts';
import { say } from '../messages.ts';

/** The catalog in force, if the server has one, and the one proposed. */
export interface Comparison {
  readonly before: Catalog | undefined;
  readonly after: Catalog;
}

/** `$1.50 → $2.00`, or the one value when it stays. */
export function fromTo(from: Text | undefined, to: Text): Text {
  return from === undefined || isDeepStrictEqual(from, to) ? to : say.fromTo({ from, to });
}
