import { type Canvas, createCanvas } from '@napi-rs/canvas';
import type { Area, Artwork } from './artwork.ts';
import { drawArtwork, isFace, placeWithin } from './artwork.ts';
import { type Brush, disc, halo, INK, mix, type Point, rays, rgb, seededRandom, sparkle, WHITE } from './brush.ts';
import { areaOf, drawBack, drawCard, drawGlow, drawPile, frameColorOf } from './card.ts';
import { drawChart } from './chart.ts';
import { drawFramed } from './face.ts';
import type { Layout } from './layout.ts';
import { GAP, layoutOf, MARGIN } from './layout.ts';
import { fitted, legible, setType } from './lettering.ts';
import type { Chart } from './model.ts';
import { CARD, type Card, type Picture } from './model.ts';
import { loadFontsFor } from './system-fonts.ts';

const DUSK = 0x1d1547;
/** A single card is twice its usual size, and its picture may take up this much. */
const SINGLE = { scale: 2, room: [0, 0, 480, CARD.height] as Area, margin: 28 };

const CHARTED = { width: 1_000, height: 540, top: 100, scale: 0.72 };

type Artworks = ReadonlyMap<string | undefined, Artwork>;

export function drawPicture(picture: Picture, artworks: Artworks = new Map()): Canvas {
  loadFontsFor(JSON.stringify(picture));
  const { cards, pile, kind } = picture;
  if (kind === 'single') return drawSingle(cards[0], artworks.get(cards[0].art));
  if (picture.chart) return drawCharted(picture, picture.chart, artworks.get(cards[0].art));
  const banner = artworks.get(picture.banner);
  const shown = cards.map(({ art }) => artworks.get(art));
  const layout = layoutOf(
    picture,
    shown.some((artwork) => artwork && isFace(artwork)),
    banner,
  );
  const canvas = createCanvas(layout.width, layout.height);
  const brush = canvas.getContext('2d');
  const atEachPlace = (draw: (card: Card | undefined, artwork: Artwork | undefined) => void): void => {
    for (const [index, { center, lean }] of layout.places.entries()) {
      brush.save();
      brush.translate(...center);
      brush.rotate(lean);
      brush.scale(layout.scale, layout.scale);
      brush.translate(-CARD.width / 2, -CARD.height / 2);
      draw(cards[index], shown[index]);
      brush.restore();
    }
  };
  const rarest = cards.reduce((most, card) => (!card.isFaceDown && card.splendor > most.splendor ? card : most));
  const best = picture.blaze === undefined ? rarest : { ...rarest, color: picture.blaze, splendor: 1 };
  drawBackdrop(brush, layout, kind === 'album' ? { ...best, splendor: 0 } : best);
  if (banner && layout.banner) drawBanner(brush, banner, placeWithin(banner, layout.banner), best);
  atEachPlace((card, artwork) => card && !card.isFaceDown && drawGlow(brush, card, areaOf(artwork)));
  atEachPlace((card, artwork) => {
    if (card?.isFaceDown) drawBack(brush, card);
    else if (card) drawCard(brush, card, artwork);
    else if (pile) drawPile(brush, pile);
  });
  drawHeading(brush, layout, picture, best);
  return canvas;
}

/** Here no picture is cut: one with a background is the card, in whatever shape it has. */
function drawSingle(card: Card, artwork: Artwork | undefined): Canvas {
  const { scale, room, margin } = SINGLE;
  const whole = artwork && !artwork.isCutOut ? artwork : undefined;
  const [, , across, down] = whole ? placeWithin(whole, room) : areaOf(undefined);
  const area: Area = [0, 0, across, down];
  const canvas = createCanvas(Math.round((across + 2 * margin) * scale), Math.round((down + 2 * margin) * scale));
  const brush = canvas.getContext('2d');
  drawBackdrop(brush, canvas, card);
  brush.scale(scale, scale);
  brush.translate(margin, margin);
  drawGlow(brush, card, area);
  if (whole) drawFramed(brush, whole, area, frameColorOf(card));
  else drawCard(brush, card, artwork);
  return canvas;
}

function drawCharted(picture: Picture, chart: Chart, artwork: Artwork | undefined): Canvas {
  const [card] = picture.cards;
  const { width, height, top, scale } = CHARTED;
  const canvas = createCanvas(width, height);
  const brush = canvas.getContext('2d');
  drawBackdrop(brush, canvas, card);
  const [left, down] = [MARGIN.side + CARD.width * scale + GAP, height - top - MARGIN.bottom];
  brush.save();
  brush.translate(MARGIN.side, top + (down - CARD.height * scale) / 2);
  brush.scale(scale, scale);
  drawGlow(brush, card, areaOf(artwork));
  drawCard(brush, card, artwork);
  brush.restore();
  drawChart(brush, chart, [left, top, width - left - MARGIN.side, down], card.color);
  drawHeading(brush, canvas, picture, card);
  return canvas;
}

function drawBanner(brush: Brush, banner: Artwork, place: Area, best: Card): void {
  if (banner.isCutOut) drawArtwork(brush, banner, place);
  else drawFramed(brush, banner, place, frameColorOf(best));
}

/** The night behind the cards takes its light from the best of them. */
function drawBackdrop(
  brush: Brush,
  { width, height }: Pick<Layout, 'width' | 'height'>,
  { id, color, splendor }: Card,
): void {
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

function drawHeading(brush: Brush, { width }: Pick<Layout, 'width'>, { title, note }: Picture, best: Card): void {
  setType(brush, 26, rgb(mix(best.color, WHITE, 0.65)));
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
