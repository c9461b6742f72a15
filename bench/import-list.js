// The time and memory of `ravenbox import` on a card database, from starting the process to its exit.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import Papa from 'papaparse';
import writeWorkbook from 'write-excel-file/node';
import { judge, median, rounded } from './support/measure.js';

const MAIN = fileURLToPath(new URL('../dist/main.js', import.meta.url));
const REPORT_PEAK = `data:text/javascript,process.on('exit', () => console.error(process.resourceUsage().maxRSS))`;
const [ROWS, COLUMNS, ROUNDS] = [13_000, 50, 3];
const RARITIES = [
  'common',
  'common',
  'common',
  'common',
  'uncommon',
  'uncommon',
  'uncommon',
  'rare',
  'rare',
  'mythic',
  'special',
];

const cards = Array.from({ length: ROWS }, (_, number) => {
  const card = {
    name: `Card ${number % 5_000}`,
    rarity: RARITIES[number % RARITIES.length],
    set_name: `Set ${Math.floor(number / 130)}`,
    collector_number: number % 130,
    flavor_text: `Number ${number} of the watch, "up at dusk, down at dawn", with a lamp in one hand and a ladder in the other.`,
    image_url: `https://example.com/cards/${number}.jpg`,
  };
  const others = Array.from({ length: COLUMNS - Object.keys(card).length }, (_, at) => [
    `field_${at}`,
    at % 2 ? number * at : `value ${(number * at) % 997}`,
  ]);
  return { ...card, ...Object.fromEntries(others) };
});
const files = {
  csv: Papa.unparse(cards),
  json: JSON.stringify({ data: cards }),
  xlsx: await writeWorkbook([Object.keys(cards[0]), ...cards.map(Object.values)]).toBuffer(),
};

const folder = mkdtempSync(join(tmpdir(), 'ravenbox-bench-'));
try {
  for (const [kind, contents] of Object.entries(files)) {
    const file = join(folder, `cards.${kind}`);
    writeFileSync(file, contents);
    const rounds = Array.from({ length: ROUNDS }, () => {
      const began = performance.now();
      const { stdout, stderr } = spawnSync(process.execPath, ['--import', REPORT_PEAK, MAIN, 'import', file], {
        encoding: 'utf8',
        maxBuffer: 2 ** 26,
      });
      const seconds = (performance.now() - began) / 1000;
      if (stdout.match(/name: Card /g)?.length !== ROWS) throw new Error(`Not every row was imported: ${stderr}`);
      return { seconds, megabytes: Number(stderr.trim().split('\n').at(-1)) / 1000 };
    });
    const what = `importing ${rounded(statSync(file).size / 1e6)} MB of ${kind}`;
    judge(`${what}, in seconds,`, median(rounds.map(({ seconds }) => seconds)), { atMost: 10 });
    judge('its peak memory, in MB,', Math.max(...rounds.map(({ megabytes }) => megabytes)), { atMost: 480 });
  }
} finally {
  rmSync(folder, { recursive: true });
}
