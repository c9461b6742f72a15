import { type Canvas, createCanvas } from '@napi-rs/canvas';
import { type Brush, disc, halo, INK, mix, type Point, rays, rgb, seededRandom, sparkle, WHITE } from './brush.ts';
import { drawCard, drawGlow, drawPile } from './card.ts';
import { fitted, legible, setType } from './lettering.ts';
import { CARD, type Card, type Picture } from './model.ts';

interface Layout {
  readonly width: number;
  readonly height: number;
  readonly scale: number;
  /** The middle of each card, and how far it leans, in radians. */
  readonly places: readonly { readonly center: Point; readonly lean: number }[];
}

const MARGIN = { top: 112, side: 52, bottom: 52 };
const GAP = 34;
const DUSK = 0x1d1547;

export function drawPicture(picture: Picture): Canvas {
  const { cards, pile } = picture;
  const layout = layoutOf(cards.length + (pile ? 1 : 0));
  const canvas = createCanvas(layout.width, layout.height);
  const brush = canvas.getContext('2d');
  const atEachPlace = (draw: (card: Card | undefined) => void): void => {
    for (const [index, { center, lean }] of layout.places.entries()) {
      brush.save();
      brush.translate(...center);
      brush.rotate(lean);
      brush.scale(layout.scale, layout.scale);
      brush.translate(-CARD.width / 2, -CARD.height / 2);
      draw(cards[index]);
      brush.restore();
    }
  };
  drawBackdrop(brush, layout, cards[0]);
  atEachPlace((card) => card && drawGlow(brush, card));
  atEachPlace((card) => (card ? drawCard(brush, card) : pile && drawPile(brush, pile)));
  drawHeading(brush, layout, picture);
  return canvas;
}

/** Up to four cards are fanned like a hand. More go in even rows, and a short last row is centred. */
function layoutOf(count: number): Layout {
  const rows = count <= 4 ? 1 : count <= 12 ? 2 : 3;
  const columns = Math.ceil(count / rows);
  const width = count === 1 ? 900 : 1_200;
  const [across, down] = [CARD.width + GAP, CARD.height + GAP + 6];
  const scale = Math.min(rows === 1 ? 1.05 : 0.78, (width - 2 * MARGIN.side) / (columns * across - GAP));
  const fan = rows === 1 ? 1 : 0;
  const places = Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / columns);
    const step = (index % columns) - (Math.min(columns, count - row * columns) - 1) / 2;
    const y = MARGIN.top + (row * down + CARD.height / 2) * scale + fan * 8 * step ** 2;
    return { center: [width / 2 + step * across * scale, y] as const, lean: fan * step * 0.04 };
  });
  const lowest = Math.max(...places.map(({ center }) => center[1])) + (CARD.height / 2) * scale;
  return { width, height: Math.round(lowest + MARGIN.bottom), scale, places };
}

/** The night behind the cards takes its light from the best of them. */
function drawBackdrop(brush: Brush, { width, height }: Layout, { id, color, splendor }: Card): void {
  const center: Point = [width / 2, height * 0.55];
  const reach = Math.hypot(width, height) * 0.56;
  brush.fillStyle = halo(
    brush,
    center,
    reach,
    rgb(mix(DUSK, color, 0.25 + 0.5 * splendor)),
    rgb(mix(DUSK, color, 0.1)),
    rgb(INK),
  );
  brush.fillRect(0, 0, width, height);
  rays(
    brush,
    center,
    reach,
    20,
    halo(brush, center, reach, rgb(mix(color, WHITE, 0.3), 0.08 + 0.2 * splendor), rgb(color, 0)),
  );
  const random = seededRandom(`behind ${id}`);
  for (let mote = 0; mote < 70; mote++) {
    const at: Point = [random(0, width), random(86, height)];
    const fill = rgb(mix(color, WHITE, 0.65), random(0.2, 0.8));
    if (mote < 4 + 16 * splendor) sparkle(brush, at, random(5, 14), fill);
    else disc(brush, at, random(0.8, 2.2), fill);
  }
}

function drawHeading(brush: Brush, { width }: Layout, { title, note, cards }: Picture): void {
  setType(brush, 26, rgb(mix(cards[0].color, WHITE, 0.65)));
  brush.textAlign = 'right';
  const remark = legible(note);
  brush.fillText(remark, width - MARGIN.side, 54);
  const room = width - 2 * MARGIN.side - brush.measureText(remark).width - GAP;
  const heading = legible(title);
  setType(brush, 36, rgb(WHITE));
  if (brush.measureText(heading).width > room) setType(brush, 28, rgb(WHITE));
  brush.textAlign = 'left';
  brush.fillText(fitted(brush, heading, room), MARGIN.side, 52);
}
