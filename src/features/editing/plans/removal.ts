import type { BoxEntry, CatalogDocument } from '../../../catalog/format.ts';
import { placeByName } from '../../../catalog/places.ts';
import { isKeyed } from '../../../catalog/problem.ts';
import { joined } from '../../../messages/text.ts';
import { type Change, changeTo, type Place, pathTo, valueIn } from '../edit.ts';
import { say } from '../messages.ts';
import type { Plan } from './plan.ts';

const SECTIONS = ['items', 'boxes', 'currencies', 'upgrades', 'pets', 'packs', 'deals'] as const;

/** Bundles that can do without one of their things, or without any. */
const EXTRAS = new Set<unknown>(['start', 'daily', 'bonus', 'fallback']);
/** Those that need something left in them. */
const CONTENTS = new Set<unknown>(['give', 'reward', 'thresholds']);
/** Without the thing, these would mean another price. */
const PAYMENTS = new Set<unknown>(['price', 'sell', 'craft', 'fee']);

interface Mention {
  readonly at: Place;
  /** What takes it out. There is none where the owner has to choose. */
  readonly change?: Change | undefined;
}

/** Takes an entry out of the catalog, and out of whatever gives it. What costs it, or gives nothing else, stops that. */
export function removalPlan(document: CatalogDocument, id: string): Plan {
  const section = SECTIONS.find((each) => valueIn(document, [each, id])) ?? 'items';
  if (section === 'currencies' && document.currencies.length === 1) {
    return { changes: [], notes: [], errors: [say.onlyCurrency()] };
  }
  const isHeld = section !== 'packs' && section !== 'deals';
  const mentions = isHeld
    ? [...mentionsIn(document, [], id)].filter(({ at }) => at[0] !== section || at[1] !== id)
    : [];
  const blocking = mentions.filter(({ change }) => !change);
  if (blocking.length > 0) {
    const places = blocking.slice(0, 5).map(({ at }) => placeByName(document, pathTo(document, at)));
    const name = placeByName(document, pathTo(document, [section, id]));
    return {
      changes: [],
      notes: [],
      errors: [say.stillNeeded({ name, count: blocking.length, places: joined(places, '; ') })],
    };
  }
  return {
    changes: [
      { kind: 'clear', at: [section, id] },
      ...mentions.flatMap(({ change }) => change ?? []),
      ...(section === 'items' ? emptiedSets(document, id) : []),
    ],
    notes: [],
    errors: [],
  };
}

/** A set goes with its last item. */
function emptiedSets({ items = [], sets = [] }: CatalogDocument, removed: string): Change[] {
  const tagsLeft = new Set(items.flatMap(({ id, tags = [] }) => (id === removed ? [] : tags)));
  return sets.filter(({ id }) => !tagsLeft.has(id)).map(({ id }) => ({ kind: 'clear', at: ['sets', id] }));
}

function* mentionsIn(value: unknown, at: Place, id: string): Generator<Mention> {
  const key = at.at(-1);
  if (PAYMENTS.has(key)) {
    if ([value].flat().some((bundle) => valueIn(bundle, [id]) !== undefined)) yield { at };
  } else if (EXTRAS.has(key) || CONTENTS.has(key)) {
    if (valueIn(value, [id]) === undefined) return;
    const isAll = CONTENTS.has(key) && Object.keys(value as object).length === 1;
    yield { at, change: isAll ? undefined : { kind: 'clear', at: [...at, id] } };
  } else if (key === 'currency' || key === 'box' || key === 'of') {
    if (value === id) yield { at };
  } else if (key === 'prizes') {
    const prizes = value as NonNullable<BoxEntry['prizes']>;
    const others = prizes.filter((prize) => prize.id !== id);
    if (others.length < prizes.length) yield { at, change: others.length > 0 ? changeTo(at, others) : undefined };
  } else if (key === 'featured') {
    const featured = value as NonNullable<BoxEntry['featured']>;
    const items = featured.items.filter((each) => each !== id);
    if (items.length < featured.items.length)
      yield { at, change: changeTo(at, items.length > 0 ? { ...featured, items } : undefined) };
  } else if (Array.isArray(value)) {
    for (const [index, entry] of value.entries()) yield* keysIn(entry, [...at, entry?.id ?? index], id);
  } else if (key !== 'stats' && key !== 'odds') {
    yield* keysIn(value, at, id);
  }
}

/** Apart from `mentionsIn`, as an entry's id may be any of the words that it looks for. */
function* keysIn(value: unknown, at: Place, id: string): Generator<Mention> {
  if (isKeyed(value)) for (const [key, inner] of Object.entries(value)) yield* mentionsIn(inner, [...at, key], id);
}
