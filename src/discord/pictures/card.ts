import type { Area, Artwork } from './artwork.ts';
import { drawArtwork, fillWith, isFace, placeWithin } from './artwork.ts';
import {
  around,
  type Brush,
  fade,
  INK,
  mix,
  outline,
  type Point,
  polygon,
  rgb,
  seededRandom,
  slab,
  sparkle,
  times,
  WHITE,
} from './brush.ts';
import { drawGem, drawSeal } from './emblem.ts';
import { drawFramed, drawLabel, metalOf } from './face.ts';
import { drawFigure } from './figures/figure.ts';
import { broken, fitted, iconOf, legible, setType } from './lettering.ts';
import { CARD, type Card, type Pile } from './model.ts';
import { drawScenery } from './scenery.ts';

const { width, height } = CARD;
const MIDDLE = width / 2;
const FOCUS: Point = [MIDDLE, 146];
const PLATE_TOP = 300;
const TEXT_WIDTH = 254;

const WHOLE: Area = [0, 0, width, height];
const WINDOW: Area = [9, 9, width - 18, PLATE_TOP - 9];
/** Within the window, clear of its corners and the studs. */
const STAGE: Area = [24, 26, width - 48, PLATE_TOP - 44];

/** Rings of thinning light, which cost far less than a blur. */
export function drawGlow(brush: Brush, { color, splendor }: Card, [x, y, across, down]: Area): void {
  const reach = 12 + 30 * splendor;
  for (let ring = 1; ring <= 16; ring++) {
    const spread = reach * (ring / 16) ** 1.5;
    brush.beginPath();
    brush.roundRect(x - spread / 2, y - spread / 2, across + spread, down + spread, 22 + spread / 2);
    outline(brush, spread, rgb(color, 0.014 + 0.036 * splendor));
  }
}

/** What a card covers of its place. A finished face keeps its own shape. */
export function areaOf(artwork: Artwork | undefined): Area {
  return artwork && isFace(artwork) ? placeWithin(artwork, WHOLE) : WHOLE;
}

/** A very dark rarity would vanish against the night. */
export function frameColorOf({ color }: Card): number {
  return mix(color, WHITE, 0.08);
}

export function drawCard(brush: Brush, card: Card, artwork: Artwork | undefined): void {
  const face = artwork && isFace(artwork) ? artwork : undefined;
  if (face) {
    drawFramed(brush, face, areaOf(face), frameColorOf(card));
    drawLabel(brush, card, areaOf(face));
  } else drawFront(brush, card, artwork);
  const top = face ? areaOf(face)[1] - 46 : -10;
  // They share the top edge, and in some languages both are long.
  const edge = width + 16;
  const taken = drawBadge(brush, card.countBadge, ['right', top, edge * 0.55], ['#2c2950', '#141228'], '#ffffff');
  drawBadge(brush, card.newBadge, ['left', top, edge - taken], ['#ffe985', '#ffab1f'], '#3a1d00');
}

function drawFront(brush: Brush, card: Card, artwork: Artwork | undefined): void {
  const color = frameColorOf(card);
  const metal = metalOf(brush, color, WHOLE);
  slab(brush, [0, 0, width, height, 22], metal);
  slab(brush, [9, 9, width - 18, height - 18, 14], rgb(INK));

  brush.save();
  brush.clip();
  if (artwork && !artwork.isCutOut) fillWith(brush, artwork, WINDOW);
  else drawScene(brush, card, artwork);
  brush.fillStyle = fade(brush, [0, PLATE_TOP], [0, height], rgb(mix(color, INK, 0.86)), rgb(mix(color, INK, 0.66)));
  brush.fillRect(0, PLATE_TOP, width, height - PLATE_TOP);
  brush.restore();
  slab(brush, [9, 9, width - 18, height - 18, 14], rgb(INK, 0));
  outline(brush, 2, rgb(INK, 0.7));

  slab(brush, [8, PLATE_TOP - 2, width - 16, 4, 0], metal);
  drawStuds(brush, 1 + Math.round(card.splendor * 4), rgb(mix(color, WHITE, 0.7)));
  drawWords(brush, card, rgb(mix(color, WHITE, 0.5)));
}

/** Scenery, with a cut-out picture standing in it, or else the card's figure, its emoji or a gem. */
function drawScene(brush: Brush, card: Card, cutOut: Artwork | undefined): void {
  const random = seededRandom(card.id);
  const lightHue = drawScenery(brush, random, FOCUS, card.splendor);
  const { figure, splendor } = card;
  const icon = iconOf(card.emoji);
  if (cutOut) drawArtwork(brush, cutOut, placeWithin(cutOut, STAGE));
  else if (figure) drawFigure(brush, random, FOCUS, { figure, splendor }, lightHue);
  else if (icon) drawSeal(brush, random, FOCUS, icon, frameColorOf(card));
  else drawGem(brush, random, FOCUS, lightHue);
  if (card.splendor > 0.6) drawFoil(brush);
}

/** An empty place in an album. Its edge hints at the rarity. */
export function drawBack(brush: Brush, { number = '', color }: Card): void {
  slab(brush, [...WHOLE, 22], fade(brush, [0, 0], [width, height], '#29254d', '#131126'));
  outline(brush, 4, rgb(mix(color, INK, 0.45)));
  slab(brush, [20, 20, width - 40, height - 40, 12], rgb(INK, 0.25));
  outline(brush, 1.5, '#4a4480');
  for (const y of [86, height - 86]) sparkle(brush, [MIDDLE, y], 22, rgb(mix(color, INK, 0.45)));
  setType(brush, 96, '#8d86c9');
  brush.fillText(legible(number), MIDDLE, height / 2 + 4, 230);
}

export function drawPile(brush: Brush, { count, caption }: Pile): void {
  for (const offset of [12, 6, 0]) {
    slab(
      brush,
      [offset, offset, width - 12, height - 12, 22],
      fade(brush, [0, 0], [width, height], '#322c63', '#15132c'),
    );
    outline(brush, 3, '#6f66b8');
  }
  slab(brush, [18, 18, width - 48, height - 48, 12], rgb(INK, 0.25));
  outline(brush, 1.5, '#6f66b8');
  for (const y of [80, 328]) sparkle(brush, [MIDDLE - 6, y], 22, '#9d94e8');
  setType(brush, 72, rgb(WHITE));
  brush.fillText(legible(count), MIDDLE - 6, 188, 230);
  setType(brush, 32, '#b9b2f5', 4);
  brush.fillText(legible(caption), MIDDLE - 6, 248, 230);
}

function drawFoil(brush: Brush): void {
  for (const [from, breadth] of [
    [150, 64],
    [232, 18],
  ] as const) {
    polygon(
      brush,
      [
        [from, 0],
        [from + breadth, 0],
        [from + breadth - 230, PLATE_TOP],
        [from - 230, PLATE_TOP],
      ],
      rgb(WHITE, 0.08),
    );
  }
}

/** Rarity shows in their number as well as in the frame's colour. */
function drawStuds(brush: Brush, count: number, fill: string): void {
  for (let stud = 0; stud < count; stud++) {
    const step = stud - (count - 1) / 2;
    const corners = times(4, (corner) => around([MIDDLE + step * 27, PLATE_TOP], 13 - 2 * Math.abs(step), corner / 4));
    polygon(brush, corners, fill);
    outline(brush, 2.5, rgb(INK));
  }
}

/** A name that the font cannot draw gives way to the id, and failing that to the caption alone. */
function drawWords(brush: Brush, card: Card, captionFill: string): void {
  const name =
    legible(card.name) || legible(card.id.replaceAll('-', ' ').replace(/(?<=^| )./g, (first) => first.toUpperCase()));
  const subtitle = legible(card.subtitle ?? '');
  const caption = [card.number, legible(card.caption)].filter(Boolean).join(' · ');
  if (name && subtitle) {
    drawLine(brush, name, [32, 27, 23], rgb(WHITE), 336);
    drawLine(brush, subtitle, [21, 18], rgb(WHITE, 0.75), 367);
    setType(brush, 16, captionFill, 2.5);
    brush.fillText(fitted(brush, caption, TEXT_WIDTH), MIDDLE, 394);
    return;
  }
  let rows: string[] = [];
  for (const size of [34, 29, 25]) {
    setType(brush, size, rgb(WHITE));
    rows = broken(brush, name, TEXT_WIDTH);
    const isRoomy = rows.length === 1 || size < 34;
    if (isRoomy && rows.every((row) => brush.measureText(row).width <= TEXT_WIDTH)) break;
  }
  for (const [index, row] of rows.entries()) {
    brush.fillText(fitted(brush, row, TEXT_WIDTH), MIDDLE, rows.length === 1 ? 346 : 334 + index * 30);
  }
  setType(brush, name ? 18 : 28, captionFill, 2.5);
  const level = name ? 374 + rows.length * 10 : 358;
  brush.fillText(fitted(brush, caption, TEXT_WIDTH), MIDDLE, level);
}

/** In the first of the sizes that fits, or else shortened in the last. */
function drawLine(brush: Brush, text: string, sizes: readonly number[], fill: string, level: number): void {
  for (const size of sizes) {
    setType(brush, size, fill);
    if (brush.measureText(text).width <= TEXT_WIDTH) break;
  }
  brush.fillText(fitted(brush, text, TEXT_WIDTH), MIDDLE, level);
}

/** Gives the width that it took. */
function drawBadge(
  brush: Brush,
  label: string | undefined,
  [side, top, room]: readonly ['left' | 'right', number, number],
  fills: readonly string[],
  ink: string,
): number {
  const text = label && legible(label);
  if (!text) return 0;
  setType(brush, 30, ink, 1);
  const breadth = Math.min(brush.measureText(text).width + 30, room);
  const left = side === 'left' ? -8 : width + 8 - breadth;
  slab(brush, [left, top, breadth, 44, 22], fade(brush, [0, top], [0, top + 44], ...fills));
  outline(brush, 3, rgb(WHITE, 0.9));
  brush.fillStyle = ink;
  brush.fillText(text, left + breadth / 2, top + 24, breadth - 30);
  return breadth;
}
