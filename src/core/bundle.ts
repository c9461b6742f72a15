export type BundleEntry = readonly [id: string, amount: number];

/** Pairs rather than an object: order survives `jsonb`, and an id such as `constructor` is harmless. */
export type BundleJson = readonly BundleEntry[];

/** An immutable multiset of ids, in smallest units: a price, a reward or a whole inventory. */
export class Bundle implements Iterable<BundleEntry> {
  static readonly EMPTY: Bundle = new Bundle([]);

  readonly #amounts = new Map<string, number>();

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

  get ids(): string[] {
    return [...this.#amounts.keys()];
  }

  get isEmpty(): boolean {
    return this.#amounts.size === 0;
  }

  /** All amounts added up, which means something only among things of one kind. */
  get total(): number {
    return [...this.#amounts.values()].reduce((sum, amount) => sum + amount, 0);
  }

  get largest(): number {
    let largest = 0;
    for (const amount of this.#amounts.values()) largest = Math.max(largest, amount);
    return largest;
  }

  get(id: string): number {
    return this.#amounts.get(id) ?? 0;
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
    const changed = new Bundle([]);
    // Unlike a loop, this allocates nothing for each entry of what may be a whole inventory.
    this.#amounts.forEach((amount, id) => void changed.#amounts.set(id, amount));
    for (const [id, amount] of amounts) {
      if (amount === 0) changed.#amounts.delete(id);
      else changed.#amounts.set(id, whole(id, amount));
    }
    return changed;
  }

  times(factor: number): Bundle {
    return this.map((amount) => amount * factor);
  }

  map(change: (amount: number, id: string) => number): Bundle {
    const changed = new Bundle([]);
    for (const [id, amount] of this.#amounts) changed.#add(id, change(amount, id));
    return changed;
  }

  filter(keep: (id: string, amount: number) => boolean): Bundle {
    return this.map((amount, id) => (keep(id, amount) ? amount : 0));
  }

  covers(other: Bundle): boolean {
    for (const [id, amount] of other.#amounts) if (this.get(id) < amount) return false;
    return true;
  }

  equals(other: Bundle): boolean {
    return this.covers(other) && other.covers(this);
  }

  toJSON(): BundleJson {
    return [...this.#amounts];
  }

  [Symbol.iterator](): Iterator<BundleEntry> {
    return this.#amounts.entries();
  }

  /** Only for a bundle that is still being made. */
  #add(id: string, amount: number): void {
    if (whole(id, amount) > 0) this.#amounts.set(id, this.get(id) + amount);
  }
}

function whole(id: string, amount: number): number {
  if (!Number.isInteger(amount) || amount < 0) throw new RangeError(`A bundle cannot hold ${amount} of ${id}`);
  return amount;
}
