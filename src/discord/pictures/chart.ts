import { type Brush, disc, fade, INK, mix, outline, type Point, rgb, slab, WHITE } from './brush.ts';
import { legible, setType } from './lettering.ts';
import type { Chart } from './model.ts';

const PADDING = { top: 84, side: 34, bottom: 66 };
const LETTERS = 28;

/** A line through the points, evenly spaced, on a dark panel. */
export function drawChart(
  brush: Brush,
  chart: Chart,
  [x, y, width, height]: readonly [number, number, number, number],
  color: number,
): void {
  const { points, low, high, level } = chart;
  const light = mix(color, WHITE, 0.45);
  slab(brush, [x, y, width, height, 22], rgb(INK, 0.72));
  outline(brush, 2, rgb(light, 0.35));

  const write = (text: string, at: Point, align: 'left' | 'right', fill: string, room: number): void => {
    setType(brush, LETTERS, fill);
    brush.textAlign = align;
    brush.fillText(legible(text), ...at, room);
  };
  setType(brush, LETTERS, '');
  const gutter = Math.min(
    width / 3,
    Math.max(...[low, high].map(({ label }) => brush.measureText(legible(label)).width)),
  );
  const [left, right] = [x + PADDING.side + gutter + 20, x + width - PADDING.side];
  const [top, bottom] = [y + PADDING.top, y + height - PADDING.bottom];
  // The lowest price stands a little above the floor, which is not zero.
  const heightOf = (value: number): number =>
    high.value === low.value
      ? (top + bottom) / 2
      : top + (0.88 * (bottom - top) * (high.value - value)) / (high.value - low.value);
  const rule = (from: Point, to: Point, stroke: string, dashes: number[] = []): void => {
    brush.beginPath();
    brush.moveTo(...from);
    brush.lineTo(...to);
    brush.setLineDash(dashes);
    outline(brush, 3, stroke);
    brush.setLineDash([]);
  };

  for (const { value, label } of high.value === low.value ? [high] : [low, high]) {
    rule([left, heightOf(value)], [right, heightOf(value)], rgb(WHITE, 0.12));
    write(label, [left - 20, heightOf(value)], 'right', rgb(WHITE, 0.8), gutter);
  }

  const placed = points.map(({ value }, index): Point => {
    const share = points.length === 1 ? 0.5 : index / (points.length - 1);
    return [left + share * (right - left), heightOf(value)];
  });
  const follow = (): void => {
    brush.beginPath();
    for (const point of placed) brush.lineTo(...point);
  };
  follow();
  brush.lineTo(placed.at(-1)?.[0] ?? right, bottom);
  brush.lineTo(placed[0]?.[0] ?? left, bottom);
  brush.fillStyle = fade(brush, [0, top], [0, bottom], rgb(color, 0.55), rgb(color, 0.02));
  brush.fill();

  const gold = rgb(0xffd166);
  rule([left, heightOf(level.value)], [right, heightOf(level.value)], gold, [12, 10]);
  rule([left, y + 40], [left + 56, y + 40], gold, [12, 10]);
  write(level.label, [left + 72, y + 40], 'left', gold, right - left - 72);

  follow();
  outline(brush, 5, rgb(light));
  const heaviest = Math.max(4, ...points.map(({ weight }) => weight));
  for (const [index, { weight }] of points.entries()) {
    disc(
      brush,
      placed[index] as Point,
      3 + 8 * Math.sqrt(weight / heaviest),
      rgb(index === points.length - 1 ? WHITE : light),
    );
  }

  if (chart.from !== chart.to) write(chart.from, [left, bottom + 32], 'left', rgb(WHITE, 0.6), (right - left) / 2);
  write(chart.to, [right, bottom + 32], 'right', rgb(WHITE, 0.6), (right - left) / 2);
}
