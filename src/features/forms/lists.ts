import type { CatalogDocument } from '../../catalog/format.ts';
import type { Keyed } from '../../catalog/problem.ts';
import { outdated } from '../../engine/game/refusals.ts';
import { bestMatches, longForm, searchForm } from '../../kernel/names.ts';
import { type Change, removalPlan, valueIn } from '../editing/api.ts';
import type { Desk } from './desk.ts';
import type { Step } from './form.ts';
import { HELD } from './names.ts';
import { entriesAt, placeOf } from './places.ts';

/** The positions of the entries whose name or id is most like the text. */
export function findEntries({ document, path }: Desk, typed: string, most: number): number[] {
  const entries = entriesAt(document, path).map(({ id = '', name = id, subtitle }, index) => ({
    index,
    id: String(id),
    foldedName: searchForm(String(name)),
    foldedInFull: subtitle ? longForm(`${name} ${subtitle}`) : undefined,
  }));
  return bestMatches(typed, entries, most).map(({ index }) => index);
}

/** Takes away whatever the desk is open at. A thing also leaves the boxes and bundles that give it, where it can. */
export function removal({ document, path }: Desk): Step {
  if (path.length === 0) throw outdated();
  const at = placeOf(document, path);
  const [list, id] = at;
  const isThing = at.length === 2 && typeof id === 'string' && HELD.includes(String(list));
  const changes = isThing ? removalPlan(document as CatalogDocument, id).changes : [];
  return { changes: changes.length > 0 ? changes : [{ kind: 'clear', at }], path: path.slice(0, -1) };
}

/** Puts the entry at a position, counted from 0. */
export function move({ document, path }: Desk, wanted: number): Step {
  const [listPath, from] = [path.slice(0, -1), path.at(-1)];
  const value = valueIn(document, path) as Keyed | undefined;
  if (typeof from !== 'number' || !value) throw outdated();
  const others = entriesAt(document, listPath).toSpliced(from, 1);
  const to = Math.max(0, Math.min(wanted, others.length));
  const place = placeOf(document, path);
  const at = place.slice(0, -1);
  const changes: Change[] =
    typeof place.at(-1) === 'number'
      ? [{ kind: 'set', at, value: others.toSpliced(to, 0, value) }]
      : [
          { kind: 'clear', at: place },
          { kind: 'add', at, value, before: others[to]?.id as string | undefined },
        ];
  return { changes: to === from ? [] : changes, path: [...listPath, to] };
}
