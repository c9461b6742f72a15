// Backs up and restores a million ledger rows through the command line, on PGlite and, given
// BENCH_DATABASE_URL, on a Postgres in which it can create databases.
import { spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { sql } from 'drizzle-orm';
import postgres from 'postgres';
import { openDatabase } from '../dist/platform/db/open.js';
import { createLogger } from '../dist/platform/log.js';
import { rounded } from './support/measure.js';

const OPERATIONS = 250_000;
const MAIN = fileURLToPath(new URL('../dist/main.js', import.meta.url));
const REPORT_USAGE =
  'data:text/javascript,process.on("exit",()=>console.error(JSON.stringify(process.resourceUsage())))';

const folder = mkdtempSync(join(tmpdir(), 'ravenbox-bench-'));
const file = join(folder, 'ravenbox.backup');
const serverUrl = process.env.BENCH_DATABASE_URL;
const server = serverUrl && postgres(serverUrl);
const made = [];

const emptyPglite = () => ({ directory: mkdtempSync(join(folder, 'data-')) });

async function emptyPostgres() {
  const name = `ravenbox_bench_${randomBytes(4).toString('hex')}`;
  await server`create database ${server(name)}`;
  made.push(name);
  return { url: Object.assign(new URL(serverUrl), { pathname: name }).href };
}

/** Openings by 10,000 players, with four entries each. */
async function fill(location) {
  const { db, close } = await openDatabase(location, createLogger('silent'));
  await db.execute(sql`
    insert into operations (guild_id, user_id, number, key, kind, catalog_version, outcome, at)
    select '200000000000000001', 500000000000000000 + n % 10000, n / 10000, md5(n::text), 'open', 1,
      jsonb_build_object('box', 'crate', 'count', n % 7, 'table', md5((n % 50)::text), 'drops', array[n % 977, n % 313]),
      now() - n * interval '1 second'
    from generate_series(1, ${OPERATIONS}::integer) as n`);
  await db.execute(sql`
    insert into entries (guild_id, user_id, operation, asset, spent, gained, balance)
    select guild_id, user_id, number, 'item-' || n || abs(hashtext(key)) % 500, 0, n, abs(hashtext(key || n)) % 1000
    from operations, generate_series(1, 4) as n`);
  await close();
}

function measure(label, args, { url, directory }) {
  const env = url ? { DATABASE_URL: url } : { DATA_DIR: directory };
  const started = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, ['--import', REPORT_USAGE, MAIN, ...args, '--json'], {
    cwd: folder,
    env,
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(stderr);
  const seconds = (performance.now() - started) / 1000;
  const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(stderr.trim().split('\n').at(-1));
  console.log(
    `${label}: ${rounded(JSON.parse(stdout).rows)} rows in ${rounded(seconds)} s, ` +
      `${rounded((userCPUTime + systemCPUTime) / 1e6)} s of CPU, at most ${rounded(maxRSS / 1024)} MiB`,
  );
}

try {
  for (const [name, empty] of Object.entries({ ...(server && { Postgres: emptyPostgres }), PGlite: emptyPglite })) {
    const source = await empty();
    await fill(source);
    measure(`Backup from ${name}`, ['backup', file, '--force'], source);
    measure(`Restore to ${name}`, ['restore', file], await empty());
  }
  console.log(`The file: ${rounded(statSync(file).size / 2 ** 20)} MiB`);
} finally {
  rmSync(folder, { recursive: true });
  for (const name of made) await server`drop database ${server(name)} with (force)`;
  if (server) await server.end();
}
