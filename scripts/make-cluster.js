// Makes the empty cluster that a new embedded database starts from. Run it after changing PGlite's version.
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { brotliCompressSync, constants } from 'node:zlib';
import { PGlite } from '@electric-sql/pglite';

const PIECE_BYTES = 2 ** 19;

const folder = mkdtempSync(join(tmpdir(), 'ravenbox-cluster-'));
await (await PGlite.create(folder)).close();

/** As src/platform/db/embedded/ready-cluster.ts reads them. */
function linesOf(name) {
  const path = name.replaceAll('\\', '/');
  if (statSync(join(folder, path)).isDirectory()) return [JSON.stringify({ path })];
  const bytes = readFileSync(join(folder, path));
  return Array.from({ length: Math.ceil(bytes.length / PIECE_BYTES) || 1 }, (_, index) =>
    JSON.stringify({ path, piece: bytes.toString('base64', index * PIECE_BYTES, (index + 1) * PIECE_BYTES) }),
  );
}

const lines = readdirSync(folder, { recursive: true }).sort().flatMap(linesOf);
rmSync(folder, { recursive: true });

// A cluster's three databases are nearly alike, which only the widest window can see.
const params = {
  [constants.BROTLI_PARAM_LGWIN]: constants.BROTLI_MAX_WINDOW_BITS,
  [constants.BROTLI_PARAM_QUALITY]: 9,
};
const { version } = JSON.parse(readFileSync('node_modules/@electric-sql/pglite/package.json', 'utf8'));
writeFileSync('cluster/empty.jsonl.br', brotliCompressSync(lines.join('\n'), { params }));
writeFileSync('cluster/pglite-version', `${version}\n`);
