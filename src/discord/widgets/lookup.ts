import type { Catalog } from '../../catalog/catalog.ts';
import type { Described, Thing } from '../../catalog/model.ts';
import { outdated } from '../../engine/game/refusals.ts';
import { bestMatches, fold, nearest } from '../../kernel/names.ts';
import { defineRefusal } from '../../kernel/refusal.ts';
import type { Suggestion } from '../options.ts';
import { DISCORD } from '../screens/limits.ts';

export type Named = Pick<Described, 'id' | 'name' | 'foldedName'>;

/** `noun` says what was wanted, as in "box" or "way to pay". */
export const unclearName = defineRefusal<{ typed: string; noun: string; candidates: readonly Named[] }>('unclear-name');

const MOST_CANDIDATES = 10;

/** Takes an id or a full name in any letter case. Anything less is refused with the candidates, never guessed. */
export function findNamed<T extends Named>(typed: string, among: readonly T[], noun: string): T {
  const found = exactlyNamed(typed, among);
  if (!found) throw unclearName({ typed, noun, candidates: candidatesFor(typed, among) });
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

export function suggestNamed<T extends Named>(
  typed: string,
  among: Iterable<T>,
  note: (named: T) => string = () => '',
): Suggestion[] {
  return bestMatches(typed, among, DISCORD.choices).map((named) => ({
    name: [named.name, note(named)].filter(Boolean).join(' · '),
    value: named.id,
  }));
}

/** The thing that a button or a select refers to. */
export function thingAt(catalog: Catalog, ref: string): Thing {
  const thing = catalog.findByRef(ref);
  if (!thing) throw outdated();
  return thing;
}
