import { type Brush, disc, fade, halo, hsl, outline, polygon, sparkle } from '../brush.ts';
import { ink, mirrored, oval, type Pose } from './pose.ts';

const GOLD = 44;

/** Any hue but green, which makes a parrot of it. */
function plumage(hue: number): number {
  const turned = hue % 360;
  return turned > 50 && turned < 175 ? 10 + (turned - 50) / 4 : turned;
}

export function drawOwl(brush: Brush, given: Pose): void {
  const pose = { ...given, hue: plumage(given.hue) };
  const { random, hue, splendor } = pose;
  const girth = random(50, 64);
  const isSpread = splendor > 0.5;
  const coat = (lightness: number): string => hsl(hue, 30 + 40 * splendor, lightness);
  if (isSpread) drawSpreadWings(brush, pose, coat);
  drawPerch(brush, pose);
  oval(brush, [0, 36, girth, 66], fade(brush, [0, -30], [0, 100], coat(50), coat(28)));
  ink(brush, hue);
  drawChest(brush, pose, girth);
  mirrored(brush, () => {
    for (const feather of isSpread ? [] : [2, 1, 0]) {
      oval(
        brush,
        [girth - 7 - feather, 24 + feather * 11, 16 - feather * 2, 34, 0.04 * feather],
        coat(44 - feather * 8),
      );
      ink(brush, hue, 2.5);
    }
    for (const toe of [12, 20, 28]) {
      oval(brush, [toe, 103, 4.5, 9], hsl(GOLD, 90, 60));
      ink(brush, hue, 2);
    }
  });
  brush.translate(0, -34);
  brush.rotate(random(-0.22, 0.22));
  drawHead(brush, pose, girth + random(0, 8), coat);
}

function drawPerch(brush: Brush, { random, hue }: Pose): void {
  const slope = random(-14, 14);
  brush.beginPath();
  brush.moveTo(-160, 108 + slope);
  brush.bezierCurveTo(-50, 116, 50, 98, 160, 108 - slope);
  ink(brush, hue, 19);
  outline(brush, 13, hsl(22, 34, 28));
}

function drawSpreadWings(brush: Brush, { random, hue, accent }: Pose, coat: (lightness: number) => string): void {
  const lift = random(0.4, 0.65);
  mirrored(brush, () => {
    brush.translate(34, 22);
    for (const [length, fill] of [
      [54, fade(brush, [0, 0], [0, -108], coat(24), coat(48), hsl(accent, 90, 76))],
      [36, coat(58)],
    ] as const) {
      for (let feather = 7; feather >= 0; feather--) {
        const half = length * (1 - feather * 0.045);
        brush.save();
        brush.rotate(lift + feather * 0.21);
        oval(brush, [0, -half, 12, half], fill);
        ink(brush, hue, 2.5);
        brush.restore();
      }
    }
  });
}

function drawChest(brush: Brush, { random, hue, accent }: Pose, girth: number): void {
  const [pitch, depth] = [random(13, 19), random(5, 11)];
  brush.save();
  oval(brush, [0, 46, girth * 0.68, 50], hsl(accent, 50, 86));
  brush.clip();
  brush.beginPath();
  for (let row = 0; row < 6; row++) {
    for (let x = -pitch * (4 + (row % 2) / 2); x < girth; x += pitch) {
      brush.moveTo(x - pitch * 0.3, 20 + row * 13);
      brush.quadraticCurveTo(x, 20 + row * 13 + depth, x + pitch * 0.3, 20 + row * 13);
    }
  }
  outline(brush, 2.2, hsl(hue, 45, 38, 0.8));
  brush.restore();
}

function drawHead(brush: Brush, pose: Pose, breadth: number, coat: (lightness: number) => string): void {
  const { random, hue, accent, splendor } = pose;
  const [tuft, eye, lid, frown] = [random(-14, 34), random(15, 20), random(-0.5, 0.9), random(-0.25, 0.35)];
  const apart = breadth * 0.42;
  mirrored(brush, () => {
    if (tuft < 0) return;
    polygon(
      brush,
      [
        [14, -40],
        [breadth - 2, -48 - tuft],
        [breadth - 4, -12],
      ],
      coat(38),
    );
    ink(brush, hue);
  });
  oval(brush, [0, 0, breadth, 48], fade(brush, [0, -48], [0, 48], coat(58), coat(40)));
  ink(brush, hue);
  mirrored(brush, () => disc(brush, [apart, 2], eye + 14, coat(24)));
  mirrored(brush, () => disc(brush, [apart, 2], eye + 11, hsl(accent, 50, 90)));
  mirrored(brush, () => {
    brush.translate(apart, 2);
    disc(brush, [0, 0], eye, halo(brush, [0, 5], eye + 4, hsl(GOLD, 100, 80), hsl(GOLD, 100, 62), hsl(accent, 90, 45)));
    ink(brush, hue, 2.5);
    disc(brush, [0, 0], eye * 0.58, hsl(hue, 55, 8));
    if (lid < 0.2) return;
    brush.beginPath();
    brush.arc(0, 0, eye, Math.PI + 1 - lid - frown, lid - 1 - frown);
    brush.closePath();
    brush.fillStyle = coat(48);
    brush.fill();
    ink(brush, hue, 2.5);
  });
  for (const side of [-1, 1]) disc(brush, [side * apart - eye * 0.25, 1], eye * 0.18, '#ffffff');
  polygon(
    brush,
    [
      [0, 9],
      [8, 18],
      [0, 35],
      [-8, 18],
    ],
    hsl(GOLD - 8, 95, 58),
  );
  ink(brush, hue, 2.5);
  if (splendor === 1) drawCrown(brush, hue);
}

function drawCrown(brush: Brush, hue: number): void {
  polygon(
    brush,
    [
      [-22, -42],
      [-30, -74],
      [-13, -60],
      [0, -82],
      [13, -60],
      [30, -74],
      [22, -42],
    ],
    fade(brush, [0, -82], [0, -42], hsl(GOLD + 8, 100, 80), hsl(GOLD - 6, 95, 50)),
  );
  ink(brush, hue, 2.5);
  sparkle(brush, [0, -55], 9, '#ffffff');
}
