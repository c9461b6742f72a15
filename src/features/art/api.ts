import type { Game } from '../../engine/game/game.ts';
import { LIMITS } from '../../kernel/limits.ts';
import type { Text } from '../../messages/text.ts';
import { allOf } from '../../messages/text.ts';
import { say } from './messages.ts';
import type { PictureFault } from './refusals.ts';
import { missingArt } from './store.ts';

export { readArt } from '../../engine/art/reading.ts';
export { type PreparedArt, prepareArt } from './prepare.ts';
export { artFull, badPicture, type PictureFault } from './refusals.ts';
export { type ArtUsage, artUsage, missingArt, storeArt } from './store.ts';
export { artSweep, sweepArt } from './sweep.ts';

/** The words for `badPicture`, which an import of many pictures may show as a note. */
export function badPictureText({ name, fault }: { name: string; fault: PictureFault }): Text {
  return {
    bytes: say.tooManyBytes({ name, most: LIMITS.pictureBytes / 2 ** 20 }),
    pixels: say.tooManyPixels({ name, most: LIMITS.picturePixels / 1e6 }),
    format: say.notPicture({ name }),
    damaged: say.damaged({ name }),
  }[fault];
}

const MOST_NAMED = 5;

/** For a preview, given who has each picture. Asking also keeps the pictures for as long as the preview lasts. */
export async function artWarnings(game: Game, guildId: string, named: ReadonlyMap<string, string>): Promise<Text[]> {
  const missing = await missingArt(game, guildId, [...named.keys()]);
  const names = allOf(missing.slice(0, MOST_NAMED).map((hash) => named.get(hash) as string));
  return missing.length > 0 ? [say.missing({ count: missing.length, names })] : [];
}

export function artFullText(quota: { mebibytes: number }): Text {
  return say.full(quota);
}
