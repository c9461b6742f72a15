import { createHash } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { and, eq, type SQL } from 'drizzle-orm';
import { LRUCache } from 'lru-cache';
import { cachedFor } from '../kernel/lazy.ts';
import type { Db } from '../platform/db/database.ts';
import { Catalog } from './catalog.ts';
import { compileInSteps } from './compile/definitions.ts';
import type { CatalogDocument } from './format.ts';
import { type Definitions, type Thing, thingsOf } from './model.ts';
import { pastPricesAfter } from './past-prices.ts';
import { catalogVersions, guilds, type Retirements, type Summary } from './tables.ts';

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
  readonly alongside?: (tx: Db) => Promise<unknown>;
}

type VersionRow = typeof catalogVersions.$inferSelect;

const MOST_CACHED_THINGS = 200_000;

const sha256 = (text: string): string => createHash('sha256').update(text).digest('hex');
const documentDigest = cachedFor((document: CatalogDocument) => sha256(JSON.stringify(document)));

/** Each server's immutable catalog versions. Servers with the same catalog share one compiled copy. */
export class CatalogStore {
  readonly #db: Db;
  readonly #compiled = new LRUCache<string, Catalog, CatalogHead>({
    maxSize: MOST_CACHED_THINGS,
    sizeCalculation: (catalog) => Math.min(catalog.things.length, MOST_CACHED_THINGS),
    ignoreFetchAbort: true,
    fetchMethod: (_digest, _stale, { context }) => this.#compile(context),
  });

  constructor(db: Db) {
    this.#db = db;
  }

  async load(head: CatalogHead): Promise<Catalog> {
    return this.#compiled.get(head.digest) ?? this.#compiled.forceFetch(head.digest, { context: head });
  }

  async loadVersion(guildId: string, version: number): Promise<Catalog> {
    return this.load(await this.stored(guildId, version));
  }

  async stored(guildId: string, version: number): Promise<VersionRow> {
    const [row] = await this.#db
      .select()
      .from(catalogVersions)
      .where(and(eq(catalogVersions.guildId, guildId), eq(catalogVersions.version, version)));
    if (!row) throw new Error(`Server ${guildId} has no catalog version ${version}`);
    return row;
  }

  /** Makes a validated document the next version. False when another was published since `basedOn`. */
  async publish({ basedOn, alongside, ...publication }: Publication): Promise<boolean> {
    const { guildId, document } = publication;
    const previous = basedOn === 0 ? undefined : await this.stored(guildId, basedOn);
    const retired = previous ? retirementsAfter(previous, document) : [];
    await setImmediate();
    const pastPrices = previous ? pastPricesAfter(previous.pastPrices, previous.document, document) : [];
    await setImmediate();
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
      await alongside?.(tx);
      return true;
    });
  }

  async #compile(head: CatalogHead): Promise<Catalog> {
    const { guildId } = head;
    const { document, retired } = await this.#storedAs(head);
    const retiredThings: Thing[][] = [];
    for (const retirement of retired) {
      const ids = new Set(retirement.ids);
      const last = await compileYielding((await this.stored(guildId, retirement.version)).document);
      retiredThings.push(thingsOf(last).flatMap((thing) => (ids.has(thing.id) ? { ...thing, retired: true } : [])));
    }
    if (retired.length > 0) await this.#storedAs(head);
    return new Catalog(await compileYielding(document), retiredThings.flat());
  }

  /** After a purge or a return to an earlier copy, a number can name another catalog than the digest does. */
  async #storedAs({ guildId, version, digest }: CatalogHead): Promise<VersionRow> {
    const row = await this.stored(guildId, version);
    if (row.digest !== digest) throw new Error(`Server ${guildId} has no catalog version ${version} with that digest`);
    return row;
  }
}

function isAt({ guildId, version, digest }: CatalogHead): SQL | undefined {
  return and(eq(guilds.guildId, guildId), eq(guilds.catalogVersion, version), eq(guilds.catalogDigest, digest));
}

/** Lets other servers' players be answered between the steps, as 50,000 items take most of a second. */
async function compileYielding(document: CatalogDocument): Promise<Definitions> {
  const steps = compileInSteps(document);
  for (let step = steps.next(); ; step = steps.next()) {
    if (step.done) return step.value;
    await setImmediate();
  }
}

function retirementsAfter(previous: VersionRow, next: CatalogDocument): Retirements {
  const defined = new Set(heldIds(next));
  return [...previous.retired, { version: previous.version, ids: heldIds(previous.document) }]
    .map(({ version, ids }) => ({ version, ids: ids.filter((id) => !defined.has(id)) }))
    .filter(({ ids }) => ids.length > 0);
}

function heldIds({ currencies, items = [], upgrades = [], pets = [], boxes = [] }: CatalogDocument): string[] {
  return [...currencies, ...items, ...upgrades, ...pets, ...boxes].map((entry) => entry.id);
}
