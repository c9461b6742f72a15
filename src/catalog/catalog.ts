import { createHash } from 'node:crypto';
import { amountText } from '../kernel/amount.ts';
import type { BundleEntry } from '../kernel/bundle.ts';
import { lazy } from '../kernel/lazy.ts';
import { type Definitions, decimalsOf, type Thing, thingsOf } from './model.ts';

const REF_LENGTH = 24;

/** A stand-in for an id that always fits in a button's 100 characters. */
export function refOf(id: string): string {
  return id.length <= REF_LENGTH ? id : `~${createHash('sha256').update(id).digest('base64url').slice(0, 16)}`;
}

/** One immutable version of a server's shop: what it defines now, and what it has retired. */
export class Catalog {
  readonly current: Definitions;
  /** Current things in the order written, then retired ones. */
  readonly things: readonly Thing[];
  readonly #byId: ReadonlyMap<string, Thing>;
  readonly #byKind = new Map<Thing['kind'], readonly Thing[]>();
  readonly #byRef = lazy(() => new Map(this.things.map((thing) => [refOf(thing.id), thing])));

  constructor(current: Definitions, retired: readonly Thing[] = []) {
    this.current = current;
    this.things = [...thingsOf(current), ...retired];
    this.#byId = new Map(this.things.map((thing) => [thing.id, thing]));
  }

  find(id: string): Thing | undefined {
    return this.#byId.get(id);
  }

  /** For ids from holdings, the ledger or the catalog itself, which are never forgotten. */
  get(id: string): Thing {
    const thing = this.find(id);
    if (!thing) throw new Error(`The catalog has never defined '${id}'`);
    return thing;
  }

  /** Retired ones included, in the order of `things`. */
  every<Kind extends Thing['kind']>(kind: Kind): readonly Extract<Thing, { kind: Kind }>[] {
    const things = this.#byKind.get(kind) ?? this.things.filter((thing) => thing.kind === kind);
    this.#byKind.set(kind, things);
    return things as readonly Extract<Thing, { kind: Kind }>[];
  }

  findByRef(ref: string): Thing | undefined {
    return this.find(ref) ?? this.#byRef().get(ref);
  }

  /** Amounts as JSON output gives them: `{ "cash": "1.50" }`. */
  written(amounts: Iterable<BundleEntry>): Record<string, string> {
    return Object.fromEntries([...amounts].map(([id, units]) => [id, amountText(units, decimalsOf(this.get(id)))]));
  }
}
