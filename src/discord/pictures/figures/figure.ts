import { type Brush, oneOf, type Point, type Random } from '../brush.ts';
import type { Card } from '../model.ts';
import { drawJelly } from './jelly.ts';
import { drawMoth } from './moth.ts';
import { drawOwl } from './owl.ts';

const DRAWERS = { moth: drawMoth, owl: drawOwl, jelly: drawJelly };

/** A creature whose shape, colours and markings are the card's own. Its hue stands out from the light behind it. */
export function drawFigure(
  brush: Brush,
  random: Random,
  center: Point,
  { figure, splendor }: Required<Pick<Card, 'figure' | 'splendor'>>,
  lightHue: number,
): void {
  const hue = lightHue + random(50, 310);
  const scale = 0.9 + 0.12 * splendor;
  brush.save();
  brush.translate(...center);
  brush.scale(scale, scale);
  brush.lineCap = 'round';
  DRAWERS[figure](brush, { random, hue, accent: hue + oneOf(random, [50, 150, 180, 210, -60]), splendor });
  brush.restore();
}
