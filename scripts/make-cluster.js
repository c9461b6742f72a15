// Makes the empty cluster that a new embedded database starts from. Run it after changing PGlite's version.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { brotliCompressSync, constants } from 'node:zlib';
import { PGlite } from '@electric-sql/pglite';

const { version } = JSON.parse(readFileSync('node_modules/@electric-sql/pglite/package.json', 'utf8'));
const client = await PGlite.create();
const tar = await (await client.dumpDataDir('none')).arrayBuffer();
await client.close();

// A cluster's three databases are nearly alike, which only the widest window can see.
const params = {
  [constants.BROTLI_PARAM_LGWIN]: constants.BROTLI_MAX_WINDOW_BITS,
  [constants.BROTLI_PARAM_QUALITY]: 9,
};
rmSync('cluster', { recursive: true, force: true });
mkdirSync('cluster');
writeFileSync('cluster/empty.tar.br', brotliCompressSync(tar, { params }));
writeFileSync('cluster/pglite-version', `${version}\n`);
