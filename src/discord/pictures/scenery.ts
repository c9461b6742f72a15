import {
  type Brush,
  disc,
  fade,
  halo,
  hsl,
  oneOf,
  type Point,
  polygon,
  type Random,
  rays,
  sparkle,
  times,
} from './brush.ts';
import { CARD } from './model.ts';

type Skyline = (random: Random, level: number) => Point[];

const { width } = CARD;
const GROUND = 320;

/** The top of the sky, and the light at the horizon. */
const SKY_HUES = [
  [250, 330],
  [225, 175],
  [275, 385],
  [290, 350],
  [235, 285],
  [320, 395],
  [215, 195],
  [200, 165],
  [260, 215],
  [345, 380],
] as const;

const peaks: Skyline = (random, level) =>
  times(9, (step) => [(step * width) / 8 + random(-10, 10), level - (step % 2 ? random(-6, 8) : random(18, 50))]);

const dunes: Skyline = (random, level) => {
  const [phase, length] = [random(0, 6), random(36, 64)];
  return times(31, (step) => [step * 10, level - 12 + 14 * Math.sin(phase + (step * 10) / length)]);
};

const rooftops: Skyline = (random, level) =>
  times(10, (house): Point[] => {
    const [left, eaves] = [house * 30, level - random(0, 38)];
    return [
      [left, eaves],
      [left + 15, eaves - oneOf(random, [0, 0, 12, 26])],
      [left + 30, eaves],
    ];
  }).flat();

const pines: Skyline = (random, level) =>
  times(13, (tree): Point[] => {
    const [x, tall] = [tree * 25 + random(-4, 4), random(26, 54)];
    const bough = level - tall * 0.45;
    return [
      [x - 13, level],
      [x - 4, bough],
      [x - 9, bough],
      [x, level - tall],
      [x + 9, bough],
      [x + 4, bough],
      [x + 13, level],
    ];
  }).flat();

/** A twilight landscape, lit from `light`. Returns the hue of that light. */
export function drawScenery(brush: Brush, random: Random, light: Point, splendor: number): number {
  const [top, low] = oneOf(random, SKY_HUES).map((hue) => hue + random(-10, 10)) as [number, number];
  const middle = (top + low) / 2;
  const vivid = 48 + 40 * splendor;
  brush.fillStyle = fade(
    brush,
    [0, 0],
    [0, 270],
    hsl(top, vivid, 13),
    hsl(middle, vivid, 34),
    hsl(low, vivid + 10, 68),
  );
  brush.fillRect(0, 0, width, GROUND);
  for (let star = 0; star < 26; star++)
    disc(brush, [random(0, width), random(0, 190)], random(0.6, 1.7), hsl(low, 60, 92, 0.7));
  if (splendor > 0) {
    rays(
      brush,
      light,
      230,
      16,
      halo(brush, light, 220, hsl(low, 100, 88, 0.15 + 0.55 * splendor), hsl(low, 100, 80, 0)),
    );
  }
  disc(
    brush,
    light,
    135,
    halo(brush, light, 135, hsl(low, 100, 85, 0.75), hsl(low, 100, 75, 0.3), hsl(low, 100, 70, 0)),
  );

  const skyline = oneOf(random, [peaks, dunes, rooftops, pines]);
  for (const [depth, lightness] of [42, 25, 11].entries()) {
    const ridge = skyline(random, 252 + depth * 25);
    const hue = middle + ((top - middle) * depth) / 2;
    polygon(brush, [[-20, GROUND], ...ridge, [width + 20, GROUND]], hsl(hue, vivid - 14, lightness));
  }
  for (let glint = 0; glint < splendor * 7; glint++) {
    sparkle(brush, [glint % 2 ? random(26, 66) : random(234, 274), random(60, 235)], random(6, 14), hsl(low, 100, 94));
  }
  return low;
}
