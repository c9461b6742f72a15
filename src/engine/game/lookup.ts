import type { Catalog } from '../../catalog/catalog.ts';
import type { Thing } from '../../catalog/model.ts';
import { bestMatches, fold, nearest, type Searchable } from '../../kernel/names.ts';
import { defineRefusal } from '../../kernel/refusal.ts';
import type { Text } from '../../messages/text.ts';
import { outdated } from './refusals.ts';

/** It is found by `foldedName`, and shown by `name`. */
export interface Named extends Searchable {
  readonly name: Text;
}

/** What kind of name was wanted. */
export type Wanted =
  | 'box'
  | 'currency'
  | 'item'
  | 'itemOrCurrency'
  | 'leaderboard'
  | 'preset'
  | 'product'
  | 'set'
  | 'tab'
  | 'table'
  | 'wayToPay';

/** How a request names a thing: as somebody typed it, or by the `refOf` its id, as a button does. */
export type Pointer = { readonly typed: string } | { readonly ref: string };

export const unclearName = defineRefusal<{ typed: string; wanted: Wanted; candidates: readonly Named[] }>(
  'unclear-name',
);

const MOST_CANDIDATES = 10;

/** Takes an id or a full name in any letter case. Anything less is refused with the candidates, never guessed. */
export function findNamed<T extends Named>(typed: string, among: readonly T[], wanted: Wanted): T {
  const found = exactlyNamed(typed, among);
  if (!found) throw unclearName({ typed, wanted, candidates: candidatesFor(typed, among) });
  return found;
}

export function exactlyNamed<T extends Named>(typed: string, among: readonly T[]): T | undefined {
  const suggested = among.find(({ id }) => id === typed);
  if (suggested) return suggested;
  const wanted = fold(typed);
  const byId = among.find(({ id }) => id === wanted);
  if (byId) return byId;
  const named = among.filter(({ foldedName }) => foldedName === wanted);
  return named.length === 1 ? named[0] : undefined;
}

function candidatesFor<T extends Named>(typed: string, among: readonly T[]): T[] {
  const matches = bestMatches(typed, among, MOST_CANDIDATES);
  if (matches.length > 0) return matches;
  const slip = nearest(
    typed,
    among.flatMap(({ id, foldedName }) => [id, foldedName]),
  );
  return among.filter(({ id, foldedName }) => id === slip || foldedName === slip).slice(0, MOST_CANDIDATES);
}

/** The thing that a button or a select refers to. */
export function thingAt(catalog: Catalog, ref: string): Thing {
  const thing = catalog.findByRef(ref);
  if (!thing) throw outdated();
  return thing;
}

export function findThing(catalog: Catalog, pointer: Pointer, wanted: Wanted): Thing {
  return 'ref' in pointer ? thingAt(catalog, pointer.ref) : findNamed(pointer.typed, catalog.things, wanted);
}
