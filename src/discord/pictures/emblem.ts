import {
  around,
  type Brush,
  fade,
  hsl,
  INK,
  mix,
  oneOf,
  outline,
  type Point,
  polygon,
  type Random,
  rgb,
  sparkle,
  TURN,
  times,
  trace,
  WHITE,
} from './brush.ts';
import { ICONS } from './lettering.ts';

/** How far the edge is from the middle, at each corner of a seal. */
const SEALS: readonly (readonly number[])[] = [
  times(6, () => 94),
  times(48, () => 86),
  times(16, (corner) => (corner % 2 ? 81 : 97)),
  times(96, (corner) => 87 + 4 * Math.cos((corner * TURN) / 8)),
  times(8, () => 91),
];

/** The right half of each cut, from the top down. The left half mirrors it. */
const CUTS: readonly (readonly Point[])[] = [
  [
    [0, -58],
    [46, -58],
    [82, -16],
    [0, 88],
  ],
  [
    [0, -98],
    [46, -48],
    [46, 48],
    [0, 98],
  ],
  [
    [0, -96],
    [40, -36],
    [64, 22],
    [46, 68],
    [0, 86],
  ],
  [
    [0, -82],
    [34, -82],
    [62, -52],
    [62, 52],
    [34, 82],
    [0, 82],
  ],
  [
    [0, -84],
    [48, -68],
    [78, -26],
    [78, 26],
    [48, 68],
    [0, 84],
  ],
  [
    [0, -42],
    [36, -72],
    [72, -54],
    [80, -10],
    [0, 84],
  ],
  [
    [0, -96],
    [28, -34],
    [90, -28],
    [44, 18],
    [56, 80],
    [0, 48],
  ],
  [
    [0, -86],
    [68, -58],
    [62, 26],
    [0, 92],
  ],
  [
    [0, -98],
    [68, 0],
    [0, 98],
  ],
];

/** The thing's emoji, engraved on a seal in the rarity's metal. */
export function drawSeal(brush: Brush, random: Random, center: Point, icon: string, color: number): void {
  const corners = oneOf(random, SEALS);
  const edge = (scale: number): Point[] =>
    corners.map((reach, at) => around(center, reach * scale, at / corners.length));
  const [x, y] = center;
  const [top, bottom]: [Point, Point] = [
    [x - 40, y - 90],
    [x + 40, y + 90],
  ];
  polygon(brush, edge(1), fade(brush, top, bottom, rgb(mix(color, INK, 0.5)), rgb(mix(color, INK, 0.9))));
  outline(brush, 6, fade(brush, top, bottom, rgb(mix(color, WHITE, 0.85)), rgb(color), rgb(mix(color, WHITE, 0.5))));
  trace(brush, edge(0.89));
  outline(brush, 1.5, rgb(mix(color, WHITE, 0.5), 0.5));

  brush.font = `92px "${ICONS}"`;
  brush.letterSpacing = '0px';
  brush.textAlign = 'center';
  brush.textBaseline = 'alphabetic';
  const { actualBoundingBoxAscent: above, actualBoundingBoxDescent: below } = brush.measureText(icon);
  brush.fillStyle = fade(brush, top, bottom, rgb(WHITE), rgb(WHITE), rgb(mix(color, WHITE, 0.45)));
  brush.fillText(icon, x, y + (above - below) / 2, 124);
}

/** A cut stone, for a thing with no emoji. Its cut, proportions and colour are its own. */
export function drawGem(brush: Brush, random: Random, center: Point, lightHue: number): void {
  const half = oneOf(random, CUTS);
  const cut = [
    ...half,
    ...half
      .slice(1, -1)
      .map(([x, y]): Point => [-x, y])
      .reverse(),
  ];
  const [hue, girth, table] = [lightHue + random(60, 300), random(0.9, 1.08), random(0.42, 0.58)];
  const ring = (scale: number): Point[] =>
    cut.map(([x, y]) => [center[0] + x * girth * scale, center[1] + y * scale - 10 * (1 - scale)]);
  const [rim, crown] = [ring(1), ring(table)];

  trace(brush, rim);
  outline(brush, 20, hsl(hue, 100, 85, 0.22));
  outline(brush, 8, hsl(hue, 70, 12));
  for (const [at, corner] of rim.entries()) {
    const next = (at + 1) % rim.length;
    const [nextCorner, inner, nextInner] = [rim[next], crown[at], crown[next]] as [Point, Point, Point];
    const middle: Point = [(corner[0] + nextCorner[0]) / 2, (corner[1] + nextCorner[1]) / 2];
    // Lit from the upper left.
    const lit = Math.cos(Math.atan2(middle[1] - center[1], middle[0] - center[0]) + 0.36 * TURN);
    const facets = [
      [corner, middle, inner],
      [inner, middle, nextInner],
      [middle, nextCorner, nextInner],
    ];
    for (const [index, facet] of facets.entries()) {
      polygon(brush, facet, hsl(hue - 16 * lit, 84, 46 + 21 * lit + (index === 1 ? 9 : random(-6, 2))));
      outline(brush, 0.8, hsl(hue, 100, 90, 0.35));
    }
  }
  const [x, y] = center;
  polygon(
    brush,
    crown,
    fade(brush, [x - 30, y - 50], [x + 30, y + 40], hsl(hue - 20, 100, 90), hsl(hue, 90, 62), hsl(hue + 14, 85, 46)),
  );
  outline(brush, 1.6, hsl(hue, 100, 94, 0.8));
  sparkle(brush, crown.at(-1) as Point, 22, rgb(WHITE));
}
