import type { ItemEntry } from '../../../catalog/format.ts';
import { say as sayOfCatalog } from '../../../catalog/messages.ts';
import type { Keyed } from '../../../catalog/problem.ts';
import type { DecimalMark } from '../../../kernel/decimal.ts';
import type { Text } from '../../../messages/text.ts';
import { type Change, changeTo, type Place } from '../edit.ts';

/** As typed. What is left out keeps its value. */
export interface Described {
  readonly price?: string | undefined;
  readonly tags?: string | undefined;
  readonly description?: string | undefined;
  readonly emoji?: string | undefined;
  /** The hash of a stored picture. */
  readonly art?: string | undefined;
}

export interface ItemValues extends Described {
  readonly rarity?: string | undefined;
  readonly sell?: string | undefined;
  readonly weight?: string | undefined;
  readonly role?: string | undefined;
  readonly hours?: string | undefined;
  readonly stock?: number | undefined;
  readonly limit?: number | undefined;
}

export interface BoxValues extends Described {
  readonly odds?: string | undefined;
  readonly draws?: number | undefined;
}

/** An entry of the catalog, or the one to add to it. */
export interface Subject {
  readonly id: string;
  readonly name: string;
}

interface Typed extends Subject {
  readonly decimalMark: DecimalMark;
}

export interface ItemRequest extends Typed {
  readonly kind: 'item';
  readonly values: ItemValues;
  /** As it last was, if it comes back from retirement. */
  readonly retired?: ItemEntry | undefined;
}

export interface BoxRequest extends Typed {
  readonly kind: 'box';
  readonly values: BoxValues;
}

export type Request = ItemRequest | BoxRequest | { readonly kind: 'remove'; readonly id: string };

/** What a command comes to. With errors, its changes mean nothing. */
export interface Plan {
  readonly changes: readonly Change[];
  readonly notes: readonly Text[];
  readonly errors: readonly Text[];
}

export function errorIn(name: string, key: string, problem: Text): Text {
  return sayOfCatalog.atPlace({ place: `${name} › ${key}`, problem });
}

/** A picture that is given takes the place of an address, whose own would otherwise be fetched over it. */
export function pictured(art: string | undefined): Keyed {
  return art === undefined ? {} : { art, image: undefined };
}

/** One for each key, so that two admins can change different keys of one entry. */
export function changesTo(entry: Place, keys: Keyed): Change[] {
  return Object.entries(keys).map(([key, value]) => changeTo([...entry, key], value));
}

export function withoutBlanks<T extends object>(keyed: T): T {
  return Object.fromEntries(Object.entries(keyed).filter(([, value]) => value !== undefined)) as T;
}
