import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { Mutex } from 'async-mutex';
import type { Game } from '../../../engine/game/game.ts';
import { clip } from '../../../messages/characters.ts';
import { artFull, artUsage, missingArt, type PreparedArt, prepareArt, storeArt } from '../../art/api.ts';
import type { PictureFile } from './contents.ts';
import { withScratch } from './scratch.ts';

export interface Picture {
  readonly path: string;
  /** The hash that it is stored under. */
  readonly art: string;
}

export interface PictureProgress {
  readonly step: 'reading' | 'storing';
  readonly done: number;
  readonly all: number;
}

export interface Intake {
  /** Reads the pictures, and stores none. */
  readonly isDryRun?: boolean;
  onProgress?(progress: PictureProgress): void;
}

/** For the whole process, so that one picture is in memory however many servers import. They take turns. */
const oneAtATime = new Mutex();

/** Encodes each picture, and hands it on before the next is read. */
export async function readPictures(
  files: readonly PictureFile[],
  { onProgress }: Intake,
  take?: (prepared: PreparedArt) => Promise<void>,
): Promise<Picture[]> {
  const pictures: Picture[] = [];
  for (const { path, read } of files) {
    onProgress?.({ step: 'reading', done: pictures.length, all: files.length });
    await oneAtATime.runExclusive(async () => {
      const prepared = await prepareArt(await read(), clip(path, 200));
      await take?.(prepared);
      pictures.push({ path, art: prepared.hash });
    });
  }
  return pictures;
}

/** They wait on disk until all have been read and are known to fit, so that a refusal leaves none behind. */
export function takePictures(
  game: Game,
  guildId: string,
  files: readonly PictureFile[],
  intake: Intake,
): Promise<Picture[]> {
  if (intake.isDryRun || files.length === 0) return readPictures(files, intake);
  return withScratch(async (folder) => {
    const sizes = new Map<string, number>();
    const pictures = await readPictures(files, intake, (prepared) => {
      sizes.set(prepared.hash, prepared.bytes.length + (prepared.thumbnail?.length ?? 0));
      return writeFile(join(folder, prepared.hash), serialize(prepared));
    });
    const fresh = await missingArt(game, guildId, [...sizes.keys()]);
    const needed = fresh.reduce((sum, hash) => sum + (sizes.get(hash) ?? 0), 0);
    if (needed > 0 && (await artUsage(game, guildId)).bytes + needed > game.artMebibytes * 2 ** 20) {
      throw artFull({ mebibytes: game.artMebibytes });
    }
    for (const [done, hash] of fresh.entries()) {
      intake.onProgress?.({ step: 'storing', done, all: fresh.length });
      await storeArt(game, guildId, deserialize(await readFile(join(folder, hash))));
    }
    return pictures;
  });
}
