export type BundleEntry = readonly [id: string, amount: number];

/** Pairs rather than an object: order survives `jsonb`, and an id such as `constructor` is harmless. */
export type BundleJson = readonly BundleEntry[];

/** Up to this many ids, a search is quicker than building an index. */
const MOST_SEARCHED = 8;

/** An immutable multiset of ids, in smallest units: a price, a reward or a whole inventory. */
export class Bundle implements Iterable<BundleEntry> {
  static readonly EMPTY: Bundle = new Bundle([]);

  #ids: string[] = [];
  #amounts: number[] = [];
  #index: Map<string, number> | undefined;

  /** Repeated ids add up, and zero amounts are left out. */
  constructor(entries: Iterable<BundleEntry>) {
    for (const [id, amount] of entries) this.#add(id, amount);
  }

  static of(id: string, amount: number): Bundle {
    return new Bundle([[id, amount]]);
  }

  static sum(bundles: readonly Iterable<BundleEntry>[]): Bundle {
    const sum = new Bundle([]);
    for (const bundle of bundles) for (const [id, amount] of bundle) sum.#add(id, amount);
    return sum;
  }

  get ids(): readonly string[] {
    return this.#ids;
  }

  get isEmpty(): boolean {
    return this.#ids.length === 0;
  }

  /** All amounts added up, which means something only among things of one kind. */
  get total(): number {
    return this.#amounts.reduce((sum, amount) => sum + amount, 0);
  }

  get largest(): number {
    return this.#amounts.reduce((largest, amount) => Math.max(largest, amount), 0);
  }

  get(id: string): number {
    const place = this.#placeOf(id);
    return place < 0 ? 0 : (this.#amounts[place] as number);
  }

  plus(other: Bundle): Bundle {
    return other.isEmpty ? this : Bundle.sum([this, other]);
  }

  /** What is left once `other` is taken away, stopping at zero: `price.beyond(wallet)` is the shortfall. */
  beyond(other: Bundle): Bundle {
    return other.isEmpty ? this : this.map((amount, id) => Math.max(0, amount - other.get(id)));
  }

  /** With these amounts in place of the ones that their ids have now. */
  with(amounts: BundleJson): Bundle {
    if (amounts.some(([id, amount]) => amount === 0 || this.get(id) === 0)) {
      return new Bundle(new Map([...this, ...amounts]));
    }
    // Sharing the ids spares each action a new index of what may be a whole inventory.
    const changed = new Bundle([]);
    changed.#ids = this.#ids;
    changed.#index = this.#index;
    changed.#amounts = this.#amounts.slice();
    for (const [id, amount] of amounts) changed.#amounts[this.#placeOf(id)] = whole(id, amount);
    return changed;
  }

  times(factor: number): Bundle {
    return this.map((amount) => amount * factor);
  }

  map(change: (amount: number, id: string) => number): Bundle {
    return new Bundle(this.toJSON().map(([id, amount]) => [id, change(amount, id)]));
  }

  filter(keep: (id: string, amount: number) => boolean): Bundle {
    return this.map((amount, id) => (keep(id, amount) ? amount : 0));
  }

  covers(other: Bundle): boolean {
    return other.#ids.every((id) => this.get(id) >= other.get(id));
  }

  equals(other: Bundle): boolean {
    return this.covers(other) && other.covers(this);
  }

  toJSON(): BundleJson {
    return this.#ids.map((id, place) => [id, this.#amounts[place] as number]);
  }

  [Symbol.iterator](): Iterator<BundleEntry> {
    return this.toJSON().values();
  }

  #placeOf(id: string): number {
    return this.#index ? (this.#index.get(id) ?? -1) : this.#ids.indexOf(id);
  }

  /** Only for a bundle that is still being made. */
  #add(id: string, amount: number): void {
    if (whole(id, amount) === 0) return;
    const place = this.#placeOf(id);
    if (place >= 0) {
      this.#amounts[place] = (this.#amounts[place] as number) + amount;
    } else if (this.isEmpty) {
      // A push would reserve room for 17, and most bundles hold one.
      this.#ids = [id];
      this.#amounts = [amount];
    } else {
      this.#index?.set(id, this.#ids.length);
      this.#ids.push(id);
      this.#amounts.push(amount);
      if (this.#ids.length > MOST_SEARCHED) this.#index ??= new Map(this.#ids.map((each, at) => [each, at]));
    }
  }
}

function whole(id: string, amount: number): number {
  if (!Number.isInteger(amount) || amount < 0) throw new RangeError(`A bundle cannot hold ${amount} of ${id}`);
  return amount;
}
