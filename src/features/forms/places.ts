import { createHash } from 'node:crypto';
import type { Keyed, Path } from '../../catalog/problem.ts';
import { type Place, valueIn } from '../editing/api.ts';
import { type Field, fieldAt, hasOwnId, shopFields } from './fields.ts';

// A `Path` finds entries by position, which is short, and holds in one document. A `Place` finds them by id, which
// holds in later versions too.

/** A key's code depends on that key alone, so buttons outlast changes to the format. */
function codeOf(key: string): string {
  return createHash('sha256').update(key).digest('base64url').slice(0, 3);
}

/** Short enough for a button, however deep. */
export function encodePath(path: Path): string {
  return path.map((step) => (typeof step === 'number' ? step : codeOf(step))).join('.');
}

export function decodePath(text: string): Path | undefined {
  const path: (string | number)[] = [];
  for (const code of text === '' ? [] : text.split('.')) {
    const outer = fieldAt(shopFields(), path);
    const key = outer?.kind === 'group' && outer.fields.find((field) => codeOf(field.key) === code)?.key;
    if (key) path.push(key);
    else if (outer?.kind === 'list' && /^\d{1,6}$/.test(code)) path.push(Number(code));
    else return undefined;
  }
  return path;
}

export function placeOf(document: Keyed, path: Path): Place {
  return path.map((step, depth) => {
    const upToHere = path.slice(0, depth + 1);
    const field = fieldAt(shopFields(), upToHere) as Field;
    const id =
      typeof step === 'number' && field.kind === 'group' && hasOwnId(field) && valueIn(document, [...upToHere, 'id']);
    return typeof id === 'string' ? id : step;
  });
}

/** It stops at the list, where an entry has gone. */
export function pathOf(document: Keyed, place: Place): Path {
  const path: (string | number)[] = [];
  for (const step of place) {
    if (fieldAt(shopFields(), path)?.kind !== 'list') {
      path.push(step);
      continue;
    }
    const entries = entriesAt(document, path);
    const index = typeof step === 'number' ? step : entries.findIndex(({ id }) => id === step);
    if (!entries[index]) break;
    path.push(index);
  }
  return path;
}

export function entriesAt(document: Keyed, path: Path): readonly Keyed[] {
  return (valueIn(document, path) as Keyed[] | undefined) ?? [];
}
