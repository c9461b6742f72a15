import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { catalogOf, example, examplePath, read, readInEnglish } from '../support/catalogs.ts';

const withImage = (image) => example('three-boxes', ({ items }) => Object.assign(items[0], { image }));

test.each(['http://localhost/a.png', 'http://nas:8080/a.png', 'https://my_art.example.com/a.png'])(
  'a catalog with the image %s is accepted, with a warning',
  (image) => {
    expect(read(withImage(image)).warnings).toEqual([
      expect.stringMatching(/^line \d+.*items\.tin-ring\.image.*likely to reject/i),
    ]);
  },
);

test("the warning names a sheet's row", () => {
  const sheet = Buffer.from('name,rarity,image\nLamp,common,http://localhost/a.png\n');
  const { warnings } = readInEnglish(readFileSync(examplePath('three-boxes')), { sheet });
  expect(warnings).toEqual([expect.stringMatching(/row 2.*likely to reject/i)]);
});

test.each([
  ['https://example.com/card art/a_1.png', 'https://example.com/card%20art/a_1.png'],
  ['https://example.com/card%20art.png?size=2', 'https://example.com/card%20art.png?size=2'],
  ['HTTPS://Example.com/a.png', 'https://example.com/a.png'],
])('the image %s is sent as %s', (typed, sent) => {
  expect([read(withImage(typed)).warnings, catalogOf(withImage(typed)).get('tin-ring').image]).toEqual([[], sent]);
});

test.each([':gift:', 'gift', '🎁🎁', '<:gift:1>'])('the emoji %s is refused', (emoji) => {
  const { errors } = read(example('three-boxes', ({ items }) => Object.assign(items[0], { emoji })));
  expect(errors).toEqual([expect.stringContaining('must be one emoji')]);
});
