import { and, desc, eq, like, lt, lte, sql } from 'drizzle-orm';
import type { CatalogHead } from '../../catalog/store.ts';
import { catalogVersions, guilds, isVersion } from '../../catalog/tables.ts';
import type { Game } from '../../engine/game/game.ts';
import type { Db } from '../../platform/db/database.ts';
import { inWorker } from './pool.ts';

export type VersionEntry = Pick<typeof catalogVersions.$inferSelect, keyof typeof ENTRY>;

export interface VersionPage {
  readonly entries: readonly VersionEntry[];
  readonly number: number;
  readonly count: number;
  readonly latest: number;
}

const PAGE_SIZE = 10;

const ENTRY = {
  version: catalogVersions.version,
  summary: catalogVersions.summary,
  appliedBy: catalogVersions.appliedBy,
  appliedAt: catalogVersions.appliedAt,
};

/** `undefined` for a server that has no catalog yet. */
export async function findHead(db: Db, guildId: string): Promise<CatalogHead | undefined> {
  const [head] = await db
    .select({ guildId: guilds.guildId, version: guilds.catalogVersion, digest: guilds.catalogDigest })
    .from(guilds)
    .where(eq(guilds.guildId, guildId));
  return head;
}

/** Gives a server that has no catalog yet the one that it starts with. */
export async function headOf(game: Game, guildId: string): Promise<CatalogHead> {
  const head = await findHead(game.db, guildId);
  if (head) return head;
  await game.publishFirstCatalog(guildId);
  return headOf(game, guildId);
}

/** A version that exists, as JSON text: it is for the worker, and this thread need not parse it. */
export async function storedText(
  db: Db,
  guildId: string,
  version: number,
): Promise<{ document: string; pastPrices: string }> {
  const [row] = await db
    .select({
      document: sql<string>`${catalogVersions.document}::text`,
      pastPrices: sql<string>`${catalogVersions.pastPrices}::text`,
    })
    .from(catalogVersions)
    .where(isVersion(guildId, version));
  if (!row) throw new Error(`Server ${guildId} has no catalog version ${version}`);
  return row;
}

/** Newest first. */
export async function listVersions(game: Game, guildId: string, page: number): Promise<VersionPage> {
  const { version: latest } = await headOf(game, guildId);
  const count = Math.ceil(latest / PAGE_SIZE);
  const number = Math.min(page, count - 1);
  const { version } = catalogVersions;
  const entries = await game.db
    .select(ENTRY)
    .from(catalogVersions)
    .where(and(eq(catalogVersions.guildId, guildId), lte(version, latest - number * PAGE_SIZE)))
    .orderBy(desc(version))
    .limit(PAGE_SIZE);
  return { entries, number, count, latest };
}

/** The newest versions before the live one whose numbers begin with the digits in `typed`. */
export async function earlierVersions(
  { db }: Game,
  guildId: string,
  typed: string,
  most: number,
): Promise<VersionEntry[]> {
  const digits = typed.replace(/\D/g, '');
  const head = await findHead(db, guildId);
  if (!head) return [];
  const { version } = catalogVersions;
  return db
    .select(ENTRY)
    .from(catalogVersions)
    .where(
      and(eq(catalogVersions.guildId, guildId), lt(version, head.version), like(sql`${version}::text`, `${digits}%`)),
    )
    .orderBy(desc(version))
    .limit(most);
}

export interface Exported {
  readonly version: number;
  readonly catalog: string;
  readonly sheet: string;
  readonly workbook: Uint8Array;
}

export async function exportCurrent(game: Game, guildId: string): Promise<Exported> {
  const { version } = await headOf(game, guildId);
  const { document } = await storedText(game.db, guildId, version);
  return { version, ...(await inWorker(game, guildId)('exportFiles', document)) };
}
