import { lazy } from '../../kernel/lazy.ts';
import type { Droppable } from '../model.ts';
import { suggesterAmong } from '../problem.ts';

/** The items that boxes draw from, filed so that each of 500 boxes need not look through 50,000. */
export class ItemIndex {
  readonly #byId = new Map<string, Droppable>();
  readonly #places = new Map<Droppable, number>();
  readonly #byRarity = new Map<string, Droppable[]>();
  readonly #byTag = new Map<string, Droppable[]>();

  readonly #suggester = lazy(() => suggesterAmong([...this.#byTag.keys()]));

  add(item: Droppable): void {
    this.#byId.set(item.id, item);
    this.#places.set(item, this.#places.size);
    fileUnder(this.#byRarity, item.rarity.id, item);
    for (const tag of new Set(item.tags)) fileUnder(this.#byTag, tag, item);
  }

  find(id: string): Droppable | undefined {
    return this.#byId.get(id);
  }

  /** In the order written. */
  tagged(tag: string): readonly Droppable[] {
    return this.#byTag.get(tag) ?? [];
  }

  /** The tag that an unknown one was probably meant to be, once every item has been added. */
  tagLike(typed: string): string | undefined {
    return this.#suggester()(typed);
  }

  /** Those with these ids, in the order written. */
  named(ids: Iterable<string>): Droppable[] {
    return this.inOrder([...ids].flatMap((id) => this.find(id) ?? []));
  }

  /** Each once, in the order written. */
  inOrder(items: readonly Droppable[]): Droppable[] {
    const placeOf = (item: Droppable): number => this.#places.get(item) as number;
    return items.toSorted((a, b) => placeOf(a) - placeOf(b)).filter((item, index, all) => item !== all[index - 1]);
  }

  /** A list, in the order written, that has every item with this rarity and all of these tags. It may have others. */
  candidates(rarity: string, tags: readonly string[]): readonly Droppable[] {
    return tags
      .map((tag) => this.#byTag.get(tag) ?? [])
      .reduce((fewest, each) => (each.length < fewest.length ? each : fewest), this.#byRarity.get(rarity) ?? []);
  }
}

export function fileUnder<T>(index: Map<string, T[]>, key: string, entry: T): void {
  const filed = index.get(key);
  if (filed) filed.push(entry);
  else index.set(key, [entry]);
}
