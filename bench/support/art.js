import { createCanvas } from '@napi-rs/canvas';
import { hsl, seededRandom } from '../../dist/discord/pictures/brush.js';

/** A PNG with about as much detail as a painted card: 3,000 strokes, from broad to fine. */
export function paintedCard(seed, width = 750, height = 1_050) {
  const canvas = createCanvas(width, height);
  const brush = canvas.getContext('2d');
  const hue = seededRandom(seed)(0, 360);
  brush.fillStyle = hsl(hue, 50, 30);
  brush.fillRect(0, 0, width, height);
  for (let stroke = 0; stroke < 3_000; stroke++) {
    const random = seededRandom(`${seed} ${stroke}`);
    const size = 4 + 900 / (3 + stroke / 20);
    brush.fillStyle = hsl(hue + random(-50, 50), random(30, 80), random(15, 80), 0.6);
    brush.beginPath();
    brush.ellipse(random(0, width), random(0, height), size, size / random(1, 5), random(0, 3), 0, 7);
    brush.fill();
  }
  return canvas.encodeSync('png');
}
