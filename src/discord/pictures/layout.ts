import type { Area, Artwork } from './artwork.ts';
import { type Point, times } from './brush.ts';
import { FACE_ROOM } from './face.ts';
import { ALBUM, CARD, type Picture } from './model.ts';

export interface Layout {
  readonly width: number;
  readonly height: number;
  readonly scale: number;
  /** The middle of each card, and how far it leans, in radians. */
  readonly places: readonly { readonly center: Point; readonly lean: number }[];
  readonly banner?: Area;
}

export const MARGIN = { top: 112, side: 52, bottom: 52 };
export const GAP = 34;

const WIDTH = { least: 900, most: 1_200 };
const TALLEST_BANNER = 420;

/** Up to four cards are fanned like a hand. More go in even rows, and a short last row is centred. */
export function layoutOf({ kind, cards, pile }: Picture, hasFaces: boolean, banner: Artwork | undefined): Layout {
  const count = cards.length + (pile ? 1 : 0);
  const isAlbum = kind === 'album';
  const rows = isAlbum ? Math.ceil(count / ALBUM.columns) : count <= 4 ? 1 : count <= 12 ? 2 : 3;
  const columns = Math.ceil(count / rows);
  const { above, below } = hasFaces ? FACE_ROOM : { above: 0, below: 0 };
  const [across, down] = [CARD.width + GAP, above + CARD.height + below + (hasFaces ? 18 : GAP + 6)];
  const scale = Math.min(rows === 1 ? 1.05 : 0.78, (WIDTH.most - 2 * MARGIN.side) / (columns * across - GAP));
  // No wider than its cards, as a phone shrinks the picture to its own width.
  const width = Math.max(WIDTH.least, Math.round((columns * across - GAP) * scale + 2 * MARGIN.side));
  const room = width - 2 * MARGIN.side;
  const bannerHeight = banner && Math.min(TALLEST_BANNER, (room * banner.bounds[3]) / banner.bounds[2]);
  const top = MARGIN.top + (bannerHeight === undefined ? (above * scale) / 2 : bannerHeight + 1.5 * GAP);
  const fan = rows === 1 && !isAlbum ? 1 : 0;
  const places = times(count, (index) => {
    const row = Math.floor(index / columns);
    const step = (index % columns) - ((isAlbum ? columns : Math.min(columns, count - row * columns)) - 1) / 2;
    const y = top + (row * down + CARD.height / 2) * scale + fan * 8 * step ** 2;
    return { center: [width / 2 + step * across * scale, y] as const, lean: fan * step * 0.04 };
  });
  const lowest = Math.max(...places.map(({ center }) => center[1])) + (CARD.height / 2 + below / 2) * scale;
  return {
    width,
    height: Math.round(lowest + MARGIN.bottom),
    scale,
    places,
    banner: bannerHeight === undefined ? undefined : [MARGIN.side, MARGIN.top, room, bannerHeight],
  };
}
