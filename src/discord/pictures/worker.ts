import { type Artwork, readArtwork } from './artwork.ts';
import type { ArtFiles, Picture } from './model.ts';
import { drawPicture } from './picture.ts';

/** The job that `painter.ts` runs on another thread. */
export async function encodePicture({ picture, art }: { picture: Picture; art: ArtFiles }): Promise<Uint8Array> {
  const artworks = new Map<string, Artwork>();
  for (const [hash, file] of art) artworks.set(hash, await readArtwork(file));
  const canvas = drawPicture(picture, artworks);
  const encoded = canvas.encodeSync('webp', 86);
  // Frees its megabytes of pixels now, which would otherwise wait for a full garbage collection.
  [canvas.width, canvas.height] = [1, 1];
  return encoded;
}
