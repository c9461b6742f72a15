import { distance } from 'fastest-levenshtein';

/** The form in which typed text and names are compared: letter case, width, spacing and quote style are ignored. */
export function fold(text: string): string {
  return text.normalize('NFKC').toUpperCase().toLowerCase().replace(/[‘’]/g, "'").replace(/\s+/g, ' ').trim();
}

/** `fold`, without accents either, as people leave them out when they search. */
export function searchForm(text: string): string {
  return fold(text)
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC');
}

/** An owner's tag as the name of a set. It is found by the same searches as the tag. */
export function setName(tag: string): string {
  const name = tag.replace(/^./u, (first) => first.toUpperCase());
  return fold(name) === fold(tag) ? name : tag;
}

/** The known word that `typed` is most likely a slip for, if any is close. */
export function nearest(typed: string, known: Iterable<string>): string | undefined {
  const wanted = fold(typed);
  let best: string | undefined;
  let bestDistance = Math.max(2, wanted.length / 3) + 1;
  for (const word of known) {
    const lower = word.toLowerCase();
    // Spares a long text its comparison with each of 50,000 short names.
    if (Math.abs(lower.length - wanted.length) >= bestDistance) continue;
    const apart = distance(wanted, lower);
    if (apart < bestDistance) [best, bestDistance] = [word, apart];
  }
  return best;
}

export interface Searchable {
  readonly id: string;
  /** `searchForm(name)`, kept so that a search of 50,000 names folds only the query. */
  readonly foldedName: string;
  /** `longForm` of a name and its subtitle, where it has one. */
  readonly foldedInFull?: string | undefined;
}

/** `searchForm` without brackets, so that `owl moon` finds `Owl (Moon Set)`. */
export function longForm(text: string): string {
  return searchForm(text.replace(/[()]/g, ' '));
}

/** Exact matches first, then those that begin with the text, then those that contain it. */
export function bestMatches<T extends Searchable>(typed: string, among: Iterable<T>, most: number): T[] {
  const [wanted, inFull] = [searchForm(typed), longForm(typed)];
  const exact: T[] = [];
  const beginning: T[] = [];
  const containing: T[] = [];
  for (const each of among) {
    if (each.id === wanted || each.foldedName === wanted || each.foldedInFull === inFull) exact.push(each);
    else if (beginning.length >= most) continue;
    else if (each.foldedName.startsWith(wanted) || each.id.startsWith(wanted)) beginning.push(each);
    else if (each.foldedName.includes(wanted) || each.foldedInFull?.includes(inFull)) containing.push(each);
  }
  return [...exact, ...beginning, ...containing].slice(0, most);
}
