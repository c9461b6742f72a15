import { type Brush, disc, fade, halo, hsl, outline, type Point, sparkle, times } from '../brush.ts';
import { ink, mirrored, oval, type Pose } from './pose.ts';

const RIM = -8;

export function drawJelly(brush: Brush, pose: Pose): void {
  const { random, splendor } = pose;
  const [breadth, height] = [random(54, 76) + 18 * splendor, random(70, 98)];
  brush.rotate(random(-0.28, 0.28));
  drawTentacles(brush, pose, breadth);
  drawBell(brush, pose, breadth, height);
}

function drawTentacles(brush: Brush, { random, hue, accent, splendor }: Pose, breadth: number): void {
  const strand = (from: number, length: number, sway: number): Point[] => {
    const [phase, wave] = [random(0, 6), random(11, 19)];
    return times(40, (step): Point => {
      const along = step / 39;
      const drift = sway * along ** 0.6 * Math.sin(phase + (along * length) / wave);
      return [from * (1 + 0.35 * splendor * along) + drift, RIM + along * length];
    });
  };
  const threads = 6 + Math.round(8 * splendor);
  for (let thread = 0; thread < threads; thread++) {
    const points = strand(breadth * 0.86 * ((2 * thread) / (threads - 1) - 1), random(70, 125), 7);
    brush.beginPath();
    for (const point of points) brush.lineTo(...point);
    outline(brush, 4.5, hsl(hue, 60, 14, 0.55));
    outline(brush, 2, hsl(hue, 100, 88));
    if (splendor > 0.3) sparkle(brush, points.at(-1) as Point, 4 + 4 * splendor, hsl(accent, 100, 90));
  }
  for (const from of splendor > 0.5 ? [-0.45, 0.45, -0.16, 0.16] : [-0.28, 0.28, 0]) {
    const points = strand(breadth * from, random(85, 130), 11);
    const beads = (extra: number, fill: (along: number) => string): void => {
      for (const [step, point] of points.entries()) disc(brush, point, 9 - step / 5.5 + extra, fill(step / 39));
    };
    beads(2, () => hsl(hue, 55, 14));
    beads(0, (along) => hsl(accent + 40 * along, 85, 58 + 24 * along));
  }
}

function drawBell(brush: Brush, { random, hue, accent, splendor }: Pose, breadth: number, height: number): void {
  const [lobes, shoulder, vivid] = [Math.floor(random(5, 10)), random(0.45, 0.85), 60 + 40 * splendor];
  const top = RIM - height;
  const trace = (): void => {
    brush.beginPath();
    brush.moveTo(-breadth, RIM);
    brush.bezierCurveTo(-breadth * 1.08, RIM - height * 0.55, -breadth * shoulder, top, 0, top);
    brush.bezierCurveTo(breadth * shoulder, top, breadth * 1.08, RIM - height * 0.55, breadth, RIM);
    for (let lobe = 1; lobe <= lobes; lobe++) {
      const x = breadth * (1 - (2 * lobe) / lobes);
      brush.quadraticCurveTo(x + breadth / lobes, RIM + 22, x, RIM);
    }
  };
  trace();
  outline(brush, 18, hsl(hue, 100, 85, 0.22));
  brush.fillStyle = fade(
    brush,
    [0, top],
    [0, RIM + 10],
    hsl(hue + 25, vivid, 76),
    hsl(hue, vivid, 56),
    hsl(hue - 25, vivid, 40),
  );
  brush.fill();
  brush.save();
  brush.clip();
  const heart: Point = [0, RIM - height * 0.36];
  disc(
    brush,
    heart,
    breadth * 0.8,
    halo(brush, heart, breadth * 0.8, hsl(accent, 100, 92, 0.9), hsl(accent, 100, 70, 0)),
  );
  brush.beginPath();
  for (let rib = 1; rib < lobes; rib++) {
    const x = breadth * (1 - (2 * rib) / lobes);
    brush.moveTo(0, top);
    brush.quadraticCurveTo(x * 1.1, top + 8, x, RIM);
  }
  outline(brush, 1.6, hsl(hue, 100, 94, 0.45));
  for (let spot = 0; spot < 5 + 16 * splendor; spot++) {
    disc(brush, [random(-breadth, breadth), top + random(4, height * 0.45)], random(2, 6), hsl(accent, 100, 92, 0.7));
  }
  trace();
  outline(brush, 10, hsl(hue, 100, 92, 0.55));
  brush.restore();
  trace();
  ink(brush, hue);
  drawFace(brush, random(15, 24), hue);
}

function drawFace(brush: Brush, apart: number, hue: number): void {
  mirrored(brush, () => {
    oval(brush, [apart + 11, RIM - 14, 7, 4], hsl(345, 100, 72, 0.6));
    oval(brush, [apart, RIM - 25, 5, 7], hsl(hue, 55, 10));
  });
  for (const side of [-1, 1]) disc(brush, [side * apart - 1.5, RIM - 28], 2, '#ffffff');
  brush.beginPath();
  brush.arc(0, RIM - 21, 6, 0.4, Math.PI - 0.4);
  ink(brush, hue, 2.2);
}
