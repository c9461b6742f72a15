import { createHash } from 'node:crypto';
import type { CanvasGradient, SKRSContext2D } from '@napi-rs/canvas';

export type Brush = SKRSContext2D;
export type Point = readonly [x: number, y: number];

/** Gives a number between two bounds. For art only: nothing of value depends on it. */
export type Random = (least: number, most: number) => number;

export const TURN = 2 * Math.PI;
export const INK = 0x0b0a18;
export const WHITE = 0xffffff;

const RANDOM_BYTES = 2_048;

export function seededRandom(seed: string): Random {
  const bytes = createHash('shake256', { outputLength: RANDOM_BYTES }).update(seed).digest();
  let used = 0;
  return (least, most) => least + (bytes.readUInt16BE((2 * used++) % RANDOM_BYTES) / 0x10000) * (most - least);
}

export function oneOf<T>(random: Random, choices: readonly T[]): T {
  return choices[Math.floor(random(0, choices.length))] as T;
}

export function mix(from: number, to: number, share: number): number {
  return [16, 8, 0].reduce((color, shift) => {
    const [a, b] = [(from >> shift) & 0xff, (to >> shift) & 0xff];
    return color | (Math.round(a + (b - a) * share) << shift);
  }, 0);
}

export function rgb(color: number, alpha = 1): string {
  return `rgba(${color >> 16}, ${(color >> 8) & 0xff}, ${color & 0xff}, ${alpha.toFixed(3)})`;
}

export function hsl(hue: number, saturation: number, lightness: number, alpha = 1): string {
  return `hsla(${Math.round(hue + 720) % 360}, ${Math.round(saturation)}%, ${Math.round(lightness)}%, ${alpha})`;
}

export function fade(brush: Brush, from: Point, to: Point, ...colors: string[]): CanvasGradient {
  return withStops(brush.createLinearGradient(...from, ...to), colors);
}

export function halo(brush: Brush, center: Point, radius: number, ...colors: string[]): CanvasGradient {
  return withStops(brush.createRadialGradient(...center, 0, ...center, radius), colors);
}

function withStops(gradient: CanvasGradient, colors: readonly string[]): CanvasGradient {
  for (const [index, color] of colors.entries()) gradient.addColorStop(index / (colors.length - 1), color);
  return gradient;
}

/** The point at a distance from `center`, clockwise from straight up by a share of a turn. */
export function around([x, y]: Point, distance: number, share: number): Point {
  return [x + distance * Math.sin(share * TURN), y - distance * Math.cos(share * TURN)];
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

export function trace(brush: Brush, points: readonly Point[]): void {
  brush.beginPath();
  for (const point of points) brush.lineTo(...point);
  brush.closePath();
}

export function polygon(brush: Brush, points: readonly Point[], fill: string | CanvasGradient): void {
  trace(brush, points);
  brush.fillStyle = fill;
  brush.fill();
}

export function disc(brush: Brush, center: Point, radius: number, fill: string | CanvasGradient): void {
  brush.beginPath();
  brush.arc(...center, radius, 0, TURN);
  brush.fillStyle = fill;
  brush.fill();
}

export function slab(
  brush: Brush,
  area: readonly [x: number, y: number, width: number, height: number, corner: number],
  fill: string | CanvasGradient,
): void {
  brush.beginPath();
  brush.roundRect(...area);
  brush.fillStyle = fill;
  brush.fill();
}

/** Strokes the shape that was drawn last. */
export function outline(brush: Brush, width: number, stroke: string | CanvasGradient): void {
  brush.lineWidth = width;
  brush.lineJoin = 'round';
  brush.strokeStyle = stroke;
  brush.stroke();
}

export function sparkle(brush: Brush, center: Point, radius: number, fill: string): void {
  polygon(
    brush,
    times(8, (tip) => around(center, tip % 2 ? radius * 0.24 : radius, tip / 8)),
    fill,
  );
}

export function rays(brush: Brush, center: Point, reach: number, count: number, fill: CanvasGradient): void {
  for (let ray = 0; ray < count; ray++) {
    const edges = [-0.2, 0.2].map((side) => around(center, reach, (ray + side) / count));
    polygon(brush, [center, ...edges], fill);
  }
}
