// How long `ravenbox pace` takes to play 30 days of the built-in catalog, from starting the process to its exit.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { BUILT_IN_CATALOG } from '../dist/catalog/read.js';
import { judge, median } from './support/measure.js';

const MAIN = fileURLToPath(new URL('../dist/main.js', import.meta.url));
const ROUNDS = 3;

const times = Array.from({ length: ROUNDS }, () => {
  const began = performance.now();
  execFileSync(process.execPath, [MAIN, 'pace', BUILT_IN_CATALOG, '--days', '30']);
  return performance.now() - began;
});
judge('30 days of the built-in catalog, in ms,', median(times), { atMost: 3_000 });
