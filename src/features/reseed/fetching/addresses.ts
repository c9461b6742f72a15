import { and, eq, isNotNull, or } from 'drizzle-orm';
import type { Catalog } from '../../../catalog/catalog.ts';
import { art } from '../../../engine/art/tables.ts';
import type { Game } from '../../../engine/game/game.ts';
import { defineTask } from '../../../engine/outbox/task.ts';
import { holdServer } from '../../../engine/servers/purge.ts';
import { cachedFor } from '../../../kernel/lazy.ts';
import type { Db } from '../../../platform/db/database.ts';
import type { Fetched } from '../review/pictures.ts';
import { artAddresses } from '../tables.ts';
import { findHead } from '../versions.ts';
import { isListed } from './hosts.ts';
import type { FetchFault } from './request.ts';

export const fetchArtTask = defineTask('fetch-art');

/** How far the pictures of the live catalog have come. Those that it has already are not counted. */
export interface FetchStatus {
  readonly waiting: readonly string[];
  /** Stored, and not yet in a version. */
  readonly fetched: number;
  readonly failed: readonly { readonly address: string; readonly fault: FetchFault }[];
}

/** An index takes no longer key. Only an address that is mostly outside ASCII can have more. */
const MOST_ADDRESS_BYTES = 2_000;

/** A server has one such task, which works on whatever version is live. */
export function askForFetch(game: Game, tx: Db, guildId: string): Promise<void> {
  return game.outbox.add(tx, fetchArtTask({ guildId, key: 'live', payload: {}, dueAt: game.clock() }));
}

const addressesWithoutArt = cachedFor(({ things, current }: Catalog): string[] => {
  const entries = [...things.filter(({ retired }) => !retired), ...current.packs, ...current.deals];
  const addresses = new Set(entries.flatMap(({ image, art }) => (image && !art ? image : [])));
  return [...addresses].filter((address) => Buffer.byteLength(address) <= MOST_ADDRESS_BYTES);
});

/** An address whose picture has been swept away counts as never tried. */
function triedAddresses(
  db: Db,
  guildId: string,
): Promise<{ address: string; hash: string | null; fault: FetchFault | null }[]> {
  return db
    .select({ address: artAddresses.address, hash: art.hash, fault: artAddresses.fault })
    .from(artAddresses)
    .leftJoin(art, and(eq(art.guildId, artAddresses.guildId), eq(art.hash, artAddresses.art)))
    .where(and(eq(artAddresses.guildId, guildId), or(isNotNull(art.hash), isNotNull(artAddresses.fault))));
}

export async function fetchedArt(db: Db, guildId: string): Promise<Fetched> {
  const tried = await triedAddresses(db, guildId);
  return new Map(tried.flatMap(({ address, hash }) => (hash ? [[address, hash] as const] : [])));
}

export async function fetchStatus(game: Game, guildId: string): Promise<FetchStatus> {
  const head = game.artHosts.length > 0 && (await findHead(game.db, guildId));
  const addresses = head ? addressesWithoutArt(await game.catalogs.load(head)) : [];
  const wanted = addresses.filter((address) => isListed(game.artHosts, address));
  const tried = wanted.length > 0 ? await triedAddresses(game.db, guildId) : [];
  const faults = new Map(tried.map(({ address, fault }) => [address, fault]));
  return {
    waiting: wanted.filter((address) => !faults.has(address)),
    fetched: wanted.filter((address) => faults.get(address) === null).length,
    failed: wanted.flatMap((address) => {
      const fault = faults.get(address);
      return fault ? { address, fault } : [];
    }),
  };
}

export async function recordTried(
  { db }: Game,
  guildId: string,
  addresses: readonly string[],
  { art = null, fault = null }: { readonly art?: string | null; readonly fault?: FetchFault | null },
): Promise<void> {
  await db.transaction(async (tx) => {
    if (!(await holdServer(tx, guildId))) return;
    await tx
      .insert(artAddresses)
      .values(addresses.map((address) => ({ guildId, address, art, fault })))
      .onConflictDoUpdate({ target: [artAddresses.guildId, artAddresses.address], set: { art, fault } });
  });
}

/** Has the addresses that failed tried once more, with any that never were. */
export async function fetchAgain(game: Game, guildId: string): Promise<void> {
  await game.db.transaction(async (tx) => {
    if (!(await holdServer(tx, guildId))) return;
    await tx.delete(artAddresses).where(and(eq(artAddresses.guildId, guildId), isNotNull(artAddresses.fault)));
    await askForFetch(game, tx, guildId);
  });
}
