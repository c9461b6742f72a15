import type { CanvasGradient } from '@napi-rs/canvas';
import { type Area, type Artwork, drawArtwork } from './artwork.ts';
import { type Brush, fade, INK, mix, rgb, slab, WHITE } from './brush.ts';
import { fitted, legible, setType } from './lettering.ts';
import { CARD, type Card } from './model.ts';

/** What a finished face needs outside its card: badges above, and its name below. */
export const FACE_ROOM = { above: 36, below: 44 } as const;

const RIM = 5;

export function metalOf(brush: Brush, color: number, [x, y, width, height]: Area): CanvasGradient {
  const [bright, dim] = [rgb(mix(color, WHITE, 0.7)), rgb(mix(color, INK, 0.4))];
  return fade(brush, [x, y], [x + width, y + height], bright, rgb(color), dim, rgb(color), bright, dim);
}

/** The whole picture, with nothing over it, in a rim of the rarity's colour. */
export function drawFramed(brush: Brush, artwork: Artwork, place: Area, color: number): void {
  const [x, y, width, height] = place;
  const corner = Math.min(11, width / 2, height / 2);
  slab(brush, [x - RIM, y - RIM, width + 2 * RIM, height + 2 * RIM, corner + RIM], metalOf(brush, color, place));
  slab(brush, [...place, corner], rgb(INK));
  brush.save();
  brush.clip();
  drawArtwork(brush, artwork, place);
  brush.restore();
}

/** A portrait may have no words of its own, so its name goes beneath it. */
export function drawLabel(brush: Brush, { name, number }: Card, [, y, , height]: Area): void {
  setType(brush, 29, rgb(WHITE));
  const label = [number, legible(name)].filter(Boolean).join(' · ');
  brush.fillText(fitted(brush, label, CARD.width + 16), CARD.width / 2, y + height + 30);
}
