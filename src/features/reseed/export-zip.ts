import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { asc, sql } from 'drizzle-orm';
import { ZipFile } from 'yazl';
import { isArtAmong, readArt } from '../../engine/art/reading.ts';
import { art } from '../../engine/art/tables.ts';
import type { Game } from '../../engine/game/game.ts';
import { LIMITS } from '../../kernel/limits.ts';
import { inWorker } from './pool.ts';
import { unknownVersion } from './refusals.ts';
import { headOf, storedText } from './versions.ts';

/** One of the ZIPs that together hold a version. Each has the whole catalog, so they can come back in any order. */
export interface ZipPart {
  readonly name: string;
  readonly pictures: number;
  /** Reads one picture at a time. */
  open(): Readable;
}

export interface ZipExport {
  readonly version: number;
  readonly parts: readonly ZipPart[];
}

/** More than the two headers of an entry, which each hold its name. */
const ENTRY_BYTES = 400;

/** Shares a version's pictures among as few ZIPs of at most `mostBytes` as hold them in order. Default: the live version. */
export async function exportZip(game: Game, guildId: string, mostBytes: number, asked?: number): Promise<ZipExport> {
  const { version: latest } = await headOf(game, guildId);
  const version = asked ?? latest;
  if (version < 1 || version > latest) throw unknownVersion({ version, latest });
  const { document } = await storedText(game.db, guildId, version);
  const { catalog, zippedBytes, hashes } = await inWorker(game, guildId)('exportForZip', document);
  const stored = await game.db
    .select({ hash: art.hash, size: sql`octet_length(${art.bytes})`.mapWith(Number) })
    .from(art)
    .where(isArtAmong(guildId, hashes))
    .orderBy(asc(art.hash));
  const groups = grouped(stored, mostBytes - zippedBytes - ENTRY_BYTES);
  const parts = groups.map((group, index) => ({
    name: groups.length === 1 ? 'shop.zip' : `shop-${index + 1}-of-${groups.length}.zip`,
    pictures: group.length,
    open: () => zipOf(game, guildId, catalog, group),
  }));
  return { version, parts };
}

function grouped(pictures: readonly { hash: string; size: number }[], room: number): string[][] {
  let [group, used]: [string[], number] = [[], 0];
  const groups = [group];
  for (const { hash, size } of pictures) {
    const isFull = used + size + ENTRY_BYTES > room || group.length === LIMITS.unpackedFiles - 1;
    if (isFull && group.length > 0) {
      [group, used] = [[], 0];
      groups.push(group);
    }
    group.push(hash);
    used += size + ENTRY_BYTES;
  }
  return groups;
}

function zipOf(game: Game, guildId: string, catalog: string, hashes: readonly string[]): Readable {
  const zip = new ZipFile();
  const output = zip.outputStream as Readable;
  zip.on('error', (error) => output.destroy(error));
  zip.addBuffer(Buffer.from(catalog), 'catalog.yaml');
  for (const hash of hashes) {
    zip.addReadStreamLazy(`art/${hash}.webp`, { compress: false }, (give) => {
      readArt(game, guildId, [hash])
        .then((found) => give(null, Readable.from([Buffer.from(found.get(hash) as Uint8Array)])))
        .catch((error: Error) => output.destroy(error));
    });
  }
  zip.end();
  return output;
}

export interface ExportedPart {
  readonly version: number;
  /** From 0. */
  readonly number: number;
  readonly count: number;
  readonly pictures: number;
  readonly file: { readonly name: string; readonly data: Buffer };
}

/** One part, in memory. */
export async function exportZipPart(
  game: Game,
  guildId: string,
  { version, part, mostBytes }: { readonly version: number; readonly part: number; readonly mostBytes: number },
): Promise<ExportedPart> {
  const { parts } = await exportZip(game, guildId, mostBytes, version);
  const number = Math.min(part, parts.length - 1);
  const { name, pictures, open } = parts[number] as ZipPart;
  const data = await game.turns.oneAtATime(guildId, () => buffer(open()));
  return { version, number, count: parts.length, pictures, file: { name, data } };
}
