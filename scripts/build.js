// Builds dist afresh. Its arguments go to tsc.
import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { build } from 'esbuild';
import { hashOfSources, stampBuild } from './stamp.js';

// Taken first, so that an edit during the build makes it stale.
const sources = hashOfSources();

// tsc leaves behind the output of a source file that is gone, and it would be packed.
// Windows refuses for a moment while a virus scanner has a file open.
rmSync('dist', { recursive: true, force: true, maxRetries: 5 });

const tsc = ['node_modules/typescript/bin/tsc', ...process.argv.slice(2)];
if (spawnSync(process.execPath, tsc, { stdio: 'inherit' }).status !== 0) process.exit(1);

await build({
  entryPoints: ['main.ts', 'style.css', 'index.html'].map((file) => `src/playground/page/${file}`),
  outdir: 'dist/playground/page',
  loader: { '.html': 'copy' },
  bundle: true,
  minify: true,
  format: 'esm',
});

stampBuild(sources);
