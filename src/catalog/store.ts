import { createHash } from 'node:crypto';
import { and, eq, exists, type SQL } from 'drizzle-orm';
import type { SelectedFields } from 'drizzle-orm/pg-core';
import { LRUCache } from 'lru-cache';
import { cachedFor } from '../kernel/lazy.ts';
import type { Steps } from '../kernel/steps.ts';
import type { Db } from '../platform/db/database.ts';
import type { Turns } from '../platform/turns.ts';
import { Catalog } from './catalog.ts';
import { compileInSteps } from './compile/definitions.ts';
import type { CatalogDocument, ItemEntry } from './format.ts';
import { type Thing, thingsOf } from './model.ts';
import { pastPricesAfter } from './past-prices.ts';
import { remainsOf } from './remains.ts';
import { catalogVersions, guilds, isVersion, type Retirements, type Summary } from './tables.ts';

export interface CatalogHead {
  readonly guildId: string;
  readonly version: number;
  readonly digest: string;
}

export interface Publication {
  readonly guildId: string;
  /** The version that this one replaces; 0 for a server's first. */
  readonly basedOn: number;
  readonly document: CatalogDocument;
  readonly appliedBy: string | null;
  readonly appliedAt: Date;
  readonly summary?: Summary;
  /** Writes that must happen if and only if the version is published. */
  readonly write?: (tx: Db) => Promise<unknown>;
}

type VersionRow = typeof catalogVersions.$inferSelect;

const MOST_CACHED_THINGS = 200_000;

const DIGEST = { digest: catalogVersions.digest };
const RETIRED = { ...DIGEST, retired: catalogVersions.retired };
const LOADED = { ...RETIRED, document: catalogVersions.document };
/** What a version takes from the one before it. */
const INHERITED = {
  ...LOADED,
  version: catalogVersions.version,
  guildId: catalogVersions.guildId,
  pastPrices: catalogVersions.pastPrices,
};

const sha256 = (text: string): string => createHash('sha256').update(text).digest('hex');
const documentDigest = cachedFor((document: CatalogDocument) => sha256(JSON.stringify(document)));

/** Each server's immutable catalog versions. Servers with the same catalog share one compiled copy. */
export class CatalogStore {
  readonly #db: Db;
  readonly #turns: Turns;
  readonly #compiled = new LRUCache<string, Catalog, CatalogHead>({
    maxSize: MOST_CACHED_THINGS,
    sizeCalculation: (catalog) => Math.min(catalog.things.length, MOST_CACHED_THINGS),
    ignoreFetchAbort: true,
    fetchMethod: (_digest, _stale, { context }) => this.#compile(context),
  });

  constructor(db: Db, turns: Turns) {
    this.#db = db;
    this.#turns = turns;
  }

  /** A catalog that is not in memory takes turns, so no piece of work that has one may wait for this. */
  async load(head: CatalogHead): Promise<Catalog> {
    return this.#compiled.get(head.digest) ?? this.#compiled.forceFetch(head.digest, { context: head });
  }

  async loadVersion(guildId: string, version: number): Promise<Catalog> {
    return this.load({ guildId, version, ...(await this.#read(guildId, version, DIGEST)) });
  }

  /** The items that a version has retired, each as it was last written. */
  async retiredItems({ guildId, version }: CatalogHead): Promise<ItemEntry[]> {
    const found: ItemEntry[][] = [];
    for (const { version: last, ids } of (await this.#read(guildId, version, RETIRED)).retired) {
      const wanted = new Set(ids);
      found.push((await this.#remains(guildId, last)).items?.filter(({ id }) => wanted.has(id)) ?? []);
    }
    return found.flat();
  }

  /** Makes a validated document the next version. False when another was published since `basedOn`. */
  async publish({ basedOn, write, ...publication }: Publication): Promise<boolean> {
    const { guildId, document } = publication;
    const previous = basedOn === 0 ? undefined : await this.#read(guildId, basedOn, INHERITED);
    const retired = previous ? await this.#turns.take(guildId, () => retirementsAfter(previous, document)) : [];
    const pastPrices = previous
      ? await this.#turns.inSlices(guildId, pastPricesAfter(previous.pastPrices, previous.document, document))
      : [];
    // What is retired depends on the server's history, so that history is then part of the identity.
    const digest = retired.length > 0 ? sha256(documentDigest(document) + previous?.digest) : documentDigest(document);
    const head = { catalogVersion: basedOn + 1, catalogDigest: digest };
    return this.#db.transaction(async (tx) => {
      // Only version 1 creates a server: a purge, or a return to an earlier copy, may have taken what this one follows.
      const moved = await (previous
        ? tx.update(guilds).set(head).where(isAt(previous)).returning()
        : tx
            .insert(guilds)
            .values({ guildId, ...head })
            .onConflictDoNothing()
            .returning());
      if (moved.length === 0) return false;
      await tx.insert(catalogVersions).values({ ...publication, version: basedOn + 1, digest, retired, pastPrices });
      await write?.(tx);
      return true;
    });
  }

  async #compile(head: CatalogHead): Promise<Catalog> {
    const { guildId, version } = head;
    const { document, retired, digest } = await this.#read(guildId, version, LOADED);
    requireSame(head, { digest });
    const retiredThings: Thing[][] = [];
    for (const { version: last, ids } of retired) {
      const steps = compileRetired(await this.#remains(guildId, last), new Set(ids));
      retiredThings.push(await this.#turns.inSlices(guildId, steps));
    }
    if (retired.length > 0) requireSame(head, await this.#read(guildId, version, DIGEST));
    return new Catalog(await this.#turns.inSlices(guildId, compileInSteps(document)), retiredThings.flat());
  }

  /** Processes that fill it in at the same time write the same value. */
  async #remains(guildId: string, version: number): Promise<CatalogDocument> {
    const stored = await this.#read(guildId, version, { remains: catalogVersions.remains });
    if (stored.remains) return stored.remains;
    const next = await this.#read(guildId, version + 1, RETIRED);
    const { document } = await this.#read(guildId, version, { document: catalogVersions.document });
    const ids = new Set(next.retired.find((retirement) => retirement.version === version)?.ids);
    const remains = await this.#turns.inSlices(guildId, remainsOf(document, ids));
    // The next version's digest covers this one's, so it shows that both are still what was read.
    const unchanged = this.#db
      .select(DIGEST)
      .from(catalogVersions)
      .where(and(isVersion(guildId, version + 1), eq(catalogVersions.digest, next.digest)));
    await this.#db
      .update(catalogVersions)
      .set({ remains })
      .where(and(isVersion(guildId, version), exists(unchanged)));
    return remains;
  }

  /** Only the columns asked for, as several of them may hold megabytes. */
  async #read<Key extends keyof VersionRow>(
    guildId: string,
    version: number,
    columns: Pick<typeof catalogVersions, Key>,
  ): Promise<Pick<VersionRow, Key>> {
    const [row] = await this.#db
      .select(columns as SelectedFields)
      .from(catalogVersions)
      .where(isVersion(guildId, version));
    if (!row) throw new Error(`Server ${guildId} has no catalog version ${version}`);
    return row as Pick<VersionRow, Key>;
  }
}

/** After a purge or a return to an earlier copy, a number can name another catalog than the digest does. */
function requireSame({ guildId, version, digest }: CatalogHead, row: Pick<VersionRow, 'digest'>): void {
  if (row.digest !== digest) throw new Error(`Server ${guildId} has no catalog version ${version} with that digest`);
}

function isAt({ guildId, version, digest }: CatalogHead): SQL | undefined {
  return and(eq(guilds.guildId, guildId), eq(guilds.catalogVersion, version), eq(guilds.catalogDigest, digest));
}

function* compileRetired(remains: CatalogDocument, ids: ReadonlySet<string>): Steps<Thing[]> {
  const things = thingsOf(yield* compileInSteps(remains, undefined, (id) => ids.has(id)));
  return things.filter(({ id }) => ids.has(id)).map((thing) => ({ ...thing, retired: true }));
}

function retirementsAfter(previous: Pick<VersionRow, keyof typeof INHERITED>, next: CatalogDocument): Retirements {
  const defined = new Set(heldIds(next));
  return [...previous.retired, { version: previous.version, ids: heldIds(previous.document) }]
    .map(({ version, ids }) => ({ version, ids: ids.filter((id) => !defined.has(id)) }))
    .filter(({ ids }) => ids.length > 0);
}

function heldIds({ currencies, items = [], upgrades = [], pets = [], boxes = [] }: CatalogDocument): string[] {
  return [...currencies, ...items, ...upgrades, ...pets, ...boxes].map((entry) => entry.id);
}
