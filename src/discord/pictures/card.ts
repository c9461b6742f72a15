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
import { broken, fitted, iconOf, legible, setType } from './lettering.ts';
import { CARD, type Card, type Pile } from './model.ts';
import { drawScenery } from './scenery.ts';

const { width, height } = CARD;
const MIDDLE = width / 2;
const FOCUS: Point = [MIDDLE, 146];
const PLATE_TOP = 300;
const TEXT_WIDTH = 254;

/** Rings of thinning light, which cost far less than a blur. */
export function drawGlow(brush: Brush, { color, splendor }: Card): void {
  const reach = 12 + 30 * splendor;
  for (let ring = 1; ring <= 16; ring++) {
    const spread = reach * (ring / 16) ** 1.5;
    brush.beginPath();
    brush.roundRect(-spread / 2, -spread / 2, width + spread, height + spread, 22 + spread / 2);
    outline(brush, spread, rgb(color, 0.014 + 0.036 * splendor));
  }
}

export function drawCard(brush: Brush, card: Card): void {
  // A very dark rarity would vanish against the night.
  const color = mix(card.color, WHITE, 0.08);
  const [bright, dim] = [rgb(mix(color, WHITE, 0.7)), rgb(mix(color, INK, 0.4))];
  const metal = fade(brush, [0, 0], [width, height], bright, rgb(color), dim, rgb(color), bright, dim);
  slab(brush, [0, 0, width, height, 22], metal);
  slab(brush, [9, 9, width - 18, height - 18, 14], rgb(INK));

  brush.save();
  brush.clip();
  const random = seededRandom(card.id);
  const lightHue = drawScenery(brush, random, FOCUS, card.splendor);
  const icon = iconOf(card.emoji);
  if (icon) drawSeal(brush, random, FOCUS, icon, color);
  else drawGem(brush, random, FOCUS, lightHue);
  if (card.splendor > 0.6) drawFoil(brush);
  brush.fillStyle = fade(brush, [0, PLATE_TOP], [0, height], rgb(mix(color, INK, 0.86)), rgb(mix(color, INK, 0.66)));
  brush.fillRect(0, PLATE_TOP, width, height - PLATE_TOP);
  brush.restore();
  slab(brush, [9, 9, width - 18, height - 18, 14], rgb(INK, 0));
  outline(brush, 2, rgb(INK, 0.7));

  slab(brush, [8, PLATE_TOP - 2, width - 16, 4, 0], metal);
  drawStuds(brush, 1 + Math.round(card.splendor * 4), bright);
  drawWords(brush, card, rgb(mix(color, WHITE, 0.5)));
  drawBadge(brush, card.newBadge, 'left', ['#ffe985', '#ffab1f'], '#3a1d00');
  drawBadge(brush, card.countBadge, 'right', ['#2c2950', '#141228'], '#ffffff');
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
  brush.fillText(fitted(brush, legible(card.caption), TEXT_WIDTH), MIDDLE, level);
}

function drawBadge(
  brush: Brush,
  label: string | undefined,
  side: 'left' | 'right',
  fills: readonly string[],
  ink: string,
): void {
  const text = label && legible(label);
  if (!text) return;
  setType(brush, 30, ink, 1);
  const breadth = brush.measureText(text).width + 30;
  const left = side === 'left' ? -8 : width + 8 - breadth;
  slab(brush, [left, -10, breadth, 48, 24], fade(brush, [0, -10], [0, 38], ...fills));
  outline(brush, 3, rgb(WHITE, 0.9));
  brush.fillStyle = ink;
  brush.fillText(text, left + breadth / 2, 16);
}
