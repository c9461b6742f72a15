import { type Artwork, readArtwork } from './artwork.ts';
import type { ArtFiles, Picture } from './model.ts';
import { drawPicture } from './picture.ts';

/** Smooth skies show their bands first. Detailed art hides a lower quality, and is a quarter less to send. */
const QUALITY = { plain: 86, art: 78 };

/** The job that `painter.ts` runs on another thread. */
export async function encodePicture({ picture, art }: { picture: Picture; art: ArtFiles }): Promise<Uint8Array> {
  const artworks = new Map<string, Artwork>();
  for (const [hash, file] of art) artworks.set(hash, await readArtwork(file));
  const canvas = drawPicture(picture, artworks);
  const encoded = canvas.encodeSync('webp', art.size > 0 ? QUALITY.art : QUALITY.plain);
  // Frees its megabytes of pixels now, which would otherwise wait for a full garbage collection.
  [canvas.width, canvas.height] = [1, 1];
  for (const { image } of artworks.values()) image.src = '';
  return encoded;
}
