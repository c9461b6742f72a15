import type { Catalog } from '../../catalog/catalog.ts';
import type { Thing } from '../../catalog/model.ts';
import { cachedFor } from '../../kernel/lazy.ts';
import { bestMatches, fold, longForm, nearest, type Searchable, searchForm } from '../../kernel/names.ts';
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
  | 'thing'
  | 'wayToPay';

/** How a request names a thing: as somebody typed it, or by the `refOf` its id, as a button does. */
export type Pointer = { readonly typed: string } | { readonly ref: string };

export const unclearName = defineRefusal<{ typed: string; wanted: Wanted; candidates: readonly Named[] }>(
  'unclear-name',
);

const MOST_CANDIDATES = 10;

/** Before an id, it says that no name is meant. */
const BY_ID = 'id:';

/** Takes an id or a full name in any letter case. Anything less is refused with the candidates, never guessed. */
export function findNamed<T extends Named>(typed: string, among: readonly T[], wanted: Wanted): T {
  const meanings = meaningsOf(typed, among);
  if (meanings.length === 1) return meanings[0] as T;
  const candidates = meanings.length > 0 ? meanings.slice(0, MOST_CANDIDATES) : candidatesFor(typed, among);
  throw unclearName({ typed, wanted, candidates });
}

/** Everything that the text could stand for. */
export function meaningsOf<T extends Named>(typed: string, among: readonly T[]): T[] {
  if (typed.startsWith(BY_ID)) {
    const meant = among.find(({ id }) => id === typed.slice(BY_ID.length).trim());
    if (meant) return [meant];
  }
  const [folded, bare] = [fold(typed), searchForm(typed)];
  const inFull = longForm(typed);
  const alike = among.filter(({ foldedName, foldedInFull }) => foldedName === bare || foldedInFull === inFull);
  const withAccents =
    folded === bare ? [] : alike.filter(({ name }) => typeof name === 'string' && fold(name) === folded);
  const named = withAccents.length > 0 ? withAccents : alike;
  const byId = among.find(({ id }) => id === typed) ?? among.find(({ id }) => id === folded);
  // Of several things with one name, the first is likely to have it as its id.
  if (byId?.id === typed && named.includes(byId)) return [byId];
  return byId && !named.includes(byId) ? [byId, ...named] : named;
}

const idsThatNameOthers = cachedFor((catalog: Catalog) => {
  const taken = catalog.things.flatMap(({ foldedName }) => catalog.find(foldedName) ?? []);
  return new Set(taken.filter(({ id, foldedName }) => id !== foldedName).map(({ id }) => id));
});

/** What to type for this thing and no other: its id, marked as one where it is also another's name. */
export function typedIdOf(catalog: Catalog, id: string): string {
  return idsThatNameOthers(catalog).has(id) ? BY_ID + id : id;
}

/** The same for a short list of anything that has names, such as deal tables. */
export function typedIdAmong(among: readonly Named[], id: string): string {
  return meaningsOf(id, among).length > 1 ? BY_ID + id : id;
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
