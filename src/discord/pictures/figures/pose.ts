import { type Brush, hsl, outline, type Random } from '../brush.ts';

/** What a figure is drawn from. It stands around the origin, within about 125 each way. */
export interface Pose {
  readonly random: Random;
  readonly hue: number;
  /** The hue of its markings. */
  readonly accent: number;
  /** From 0 to 1. The rarer a creature, the grander. */
  readonly splendor: number;
}

/** Draws the right half, and then its mirror image. So `draw` must take nothing from `random`. */
export function mirrored(brush: Brush, draw: () => void): void {
  for (const side of [1, -1]) {
    brush.save();
    brush.scale(side, 1);
    draw();
    brush.restore();
  }
}

export function oval(
  brush: Brush,
  [x, y, across, down, lean = 0]: readonly [number, number, number, number, number?],
  fill: Brush['fillStyle'],
): void {
  brush.beginPath();
  brush.ellipse(x, y, across, down, lean, 0, 2 * Math.PI);
  brush.fillStyle = fill;
  brush.fill();
}

/** Outlines the shape that was drawn last, in a dark shade of the hue. */
export function ink(brush: Brush, hue: number, width = 3): void {
  outline(brush, width, hsl(hue, 55, 10));
}
