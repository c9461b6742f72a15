import { around, type Brush, disc, halo, hsl, outline, type Point, times } from '../brush.ts';
import { ink, mirrored, oval, type Pose } from './pose.ts';

interface Wing {
  readonly trace: () => void;
  readonly eye: Point;
  readonly eyeSize: number;
  readonly reach: number;
}

const ROOT: Point = [0, 0];

export function drawMoth(brush: Brush, pose: Pose): void {
  const { random, splendor } = pose;
  const wings = [hindwing(brush, pose), forewing(brush, pose)];
  const bands = times(1 + Math.round(random(0, 1) + 2 * splendor), () => [random(0.3, 0.8), random(2, 9)] as const);
  brush.rotate(random(-0.2, 0.2));
  mirrored(brush, () => {
    for (const wing of wings) drawWing(brush, pose, wing, bands);
  });
  drawBody(brush, pose);
}

function forewing(brush: Brush, { random }: Pose): Wing {
  const [x, y, hollow, corner] = [random(108, 126), random(-88, -46), random(-22, 12), random(78, 102)];
  return {
    eye: [x * 0.6, y * 0.42],
    eyeSize: random(7, 16),
    reach: Math.hypot(x, y),
    trace() {
      brush.beginPath();
      brush.moveTo(4, -18);
      brush.bezierCurveTo(30, y * 0.8, x - 34, y - 14, x, y);
      brush.bezierCurveTo(x + 10, y + 16, x + hollow - 6, y * 0.3, corner, 12);
      brush.quadraticCurveTo(corner / 2, 24, 4, 6);
      brush.closePath();
    },
  };
}

function hindwing(brush: Brush, { random, splendor }: Pose): Wing {
  const [x, y] = [random(78, 98), random(62, 80)];
  const tail = splendor > 0.5 ? random(30, 48) : random(0, 10);
  return {
    eye: [x * 0.56, y * 0.6],
    eyeSize: random(6, 13),
    reach: Math.hypot(x, y) * 0.9,
    trace() {
      brush.beginPath();
      brush.moveTo(4, -2);
      brush.bezierCurveTo(x, -14, x + 22, y * 0.62, x * 0.72, y);
      brush.quadraticCurveTo(x * 0.56, y + tail * 0.4, x * 0.56 + tail * 0.3, y + 6 + tail);
      brush.quadraticCurveTo(x * 0.36, y + 6 + tail * 0.8, x * 0.34, y);
      brush.quadraticCurveTo(6, y * 0.7, 4, -2);
    },
  };
}

function drawWing(
  brush: Brush,
  { hue, accent, splendor }: Pose,
  { trace, eye, eyeSize, reach }: Wing,
  bands: readonly (readonly [at: number, width: number])[],
): void {
  const vivid = 45 + 50 * splendor;
  brush.save();
  trace();
  brush.fillStyle = halo(brush, ROOT, reach, hsl(hue - 25, vivid, 22), hsl(hue, vivid, 56), hsl(hue + 30, vivid, 80));
  brush.fill();
  brush.clip();
  for (const [at, width] of bands) {
    brush.beginPath();
    for (const point of times(41, (step) => around(ROOT, reach * at + 3 * (step % 2), step / 80)))
      brush.lineTo(...point);
    outline(brush, width, hsl(accent, vivid, width > 5 ? 30 : 88, 0.55));
  }
  brush.beginPath();
  for (const end of times(12, (vein) => around(ROOT, 170, 0.09 + vein * 0.034))) {
    brush.moveTo(...ROOT);
    brush.lineTo(...end);
  }
  outline(brush, 1, hsl(hue, 50, 12, 0.35));
  trace();
  outline(brush, 16, hsl(accent, vivid, 86, 0.85));
  outline(brush, 9, hsl(hue - 20, vivid, 26));
  brush.restore();
  trace();
  ink(brush, hue);
  const size = eyeSize * (0.8 + 0.4 * splendor);
  disc(brush, eye, size + 2.5, hsl(hue, 55, 12));
  disc(brush, eye, size, hsl(accent, 95, 68));
  disc(brush, eye, size * 0.55, hsl(hue, 55, 12));
  disc(brush, [eye[0] - size * 0.2, eye[1] - size * 0.22], size * 0.2, '#ffffff');
}

function drawBody(brush: Brush, { random, hue, accent }: Pose): void {
  const [girth, spread] = [random(10, 14), random(20, 38)];
  const fur = hsl(accent, 60, 88);
  mirrored(brush, () => {
    brush.beginPath();
    for (const along of times(11, (barb) => (barb + 1) / 11)) {
      const [x, y, barb] = [4 + spread * along ** 1.6, -38 - 50 * along, 10 * Math.sin(Math.PI * along ** 1.3)];
      brush.moveTo(x - barb, y - barb * 0.8);
      brush.lineTo(x, y);
      brush.lineTo(x + barb, y + barb * 0.1);
    }
    ink(brush, hue, 5);
    outline(brush, 2, fur);
  });
  for (let ring = 5; ring >= 0; ring--) {
    oval(brush, [0, 8 + ring * 9, girth - ring * 1.2, 9], ring % 2 ? hsl(hue, 50, 42) : fur);
    ink(brush, hue, 2);
  }
  oval(brush, [0, -10, girth + 4, 19], fur);
  ink(brush, hue, 2.5);
  oval(brush, [0, -31, girth + 1, 11], fur);
  ink(brush, hue, 2.5);
  mirrored(brush, () => {
    disc(brush, [girth - 5, -31], 4.6, hsl(hue, 55, 10));
    disc(brush, [girth - 6, -32.5], 1.4, '#ffffff');
  });
}
