import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { sql } from 'drizzle-orm';
import { afterAll, beforeEach, describe, expect, test } from 'vitest';
import { art } from '../../src/engine/art/tables.ts';
import { backUp } from '../../src/engine/backup/backup.ts';
import { batchesIn } from '../../src/engine/backup/reading.ts';
import { restorable, restore } from '../../src/engine/backup/restore.ts';
import { tablesAfter, tablesIn } from '../../src/engine/backup/schema.ts';
import { Game } from '../../src/engine/game/game.ts';
import { auditLedger } from '../../src/engine/ledger/audit.ts';
import { auditMarket, placeOrder, quoteOrder } from '../../src/features/market/api.ts';
import { lazy } from '../../src/kernel/lazy.ts';
import { appliedMigrations, knownMigrations, migrate } from '../../src/platform/db/migrate.ts';
import { connectDatabase } from '../../src/platform/db/open.ts';
import { documentOf, example } from '../support/catalogs.ts';
import { freshLocation, onPostgres, silent } from '../support/database.ts';
import { seededEntropy } from '../support/entropy.ts';
import { raceBehind } from '../support/lock.ts';
import { marketShop } from '../support/market.ts';
import { contentsOf, fileOf, newPath, textIn, wipe, withHeader } from './support.ts';

const AWKWARD = 'tab\t line\n\r \u2028 "quote" \\N \\u0000 {a,b} 伝説 🐦‍⬛';

const { db, close } = await connectDatabase(await freshLocation(), silent);
beforeEach(() => wipe(db));
afterAll(close);

const restoreFrom = async (path, progress) => restore(db, await restorable(path), progress);

function enrol(userId) {
  const firstCatalog = documentOf(example('three-boxes'));
  const game = new Game({ db, firstCatalog, clock: () => new Date(), entropy: seededEntropy(userId), hooks: [] });
  return game.player({ guildId: '1', userId });
}

async function backedUp() {
  const path = newPath();
  await backUp(db, { path });
  return path;
}

async function populate() {
  await migrate(db);
  await enrol('7');
}

test('a backup knows every table, and none needs more than its rows in any order', async () => {
  await migrate(db);
  expect(tablesAfter(knownMigrations().length)).toEqual((await tablesIn(db)).sort());
  const sequences = await db.$count(sql`pg_sequences`);
  const foreignKeys = await db.$count(sql`pg_constraint`, sql`contype = 'f'`);
  expect({ sequences, foreignKeys }).toEqual({ sequences: 0, foreignKeys: 0 });
});

test('an order that was open at the backup fills after the restore', async () => {
  await migrate(db);
  const firstCatalog = documentOf(marketShop({ start: { cash: 50, ring: 3 } }));
  const place = async (userId, side) => {
    const game = new Game({ db, firstCatalog, clock: () => new Date(), entropy: seededEntropy(userId), hooks: [] });
    const trader = { guildId: '1', userId, requestId: '1', roleIds: [], joinedAt: null };
    const { placed, player, terms } = await quoteOrder(game, trader, {
      side,
      item: { ref: 'ring' },
      price: 200,
      quantity: 2,
    });
    const { operation } = await placeOrder(game, trader, { ...placed, version: player.version, terms, thing: 'ring' });
    return [operation.outcome.fills, await auditMarket(game)];
  };
  await place('7', 'sell');
  const path = await backedUp();
  await wipe(db);
  await restoreFrom(path);
  expect(await place('8', 'buy')).toEqual([[{ price: 200, quantity: 2, fee: 20 }], []]);
});

test('every value comes back exactly, in batches of bounded size and with progress', async () => {
  await populate();
  await db.execute(sql`
    insert into operations (guild_id, user_id, number, key, kind, catalog_version, outcome, at)
    select '2', '', n, n, ${AWKWARD}, 1, 'null', '2027-01-02 03:04:05.123456+05:30' from generate_series(1, 4001) as n`);
  await db.execute(sql`
    insert into entries (guild_id, user_id, operation, asset, spent, gained, balance)
    values ('2', 'NULL', 1, 'a', 9007199254740993, 0, -1)`);
  await db.execute(sql`
    insert into catalog_versions (guild_id, version, digest, document, retired, applied_at)
    select '2', n, repeat('x', 1100000), '{"z": 1.50,  "a": "\\u0000"}', '[1e30]', now() from generate_series(1, 3) as n`);
  const everyByte = Buffer.from(Array.from({ length: 256 }, (_, byte) => byte));
  await db.insert(art).values({ guildId: '2', hash: 'a', bytes: everyByte, size: 256, wantedAt: new Date() });
  const before = await contentsOf(db);
  const total = Object.values(before).flat().length;

  const path = newPath();
  const reports = { backup: [], restore: [] };
  await backUp(db, { path }, (...report) => reports.backup.push(report));
  await wipe(db);
  await restoreFrom(path, (...report) => reports.restore.push(report));

  expect(await contentsOf(db)).toEqual(before);
  const sizes = { operations: [], catalog_versions: [] };
  for await (const { table, rows } of batchesIn(path)) sizes[table]?.push(rows.length);
  expect(sizes).toEqual({ operations: [2000, 2000, 2], catalog_versions: [2, 2] });
  expect(reports.restore).toEqual(reports.backup);
  expect([...reports.backup[0], ...reports.backup.at(-1)]).toEqual([0, total, total, total]);
});

test.runIf(onPostgres)('a backup is of one moment, while players go on acting', async () => {
  await populate();
  await db.execute(sql`
    insert into accounts (guild_id, user_id, version, state) select '2', n, 1, '{}' from generate_series(1, 30000) as n`);
  const before = await contentsOf(db);
  const path = newPath();
  const act = lazy(() => db.execute(sql`update holdings set quantity = quantity + 1`).then(() => enrol('8')));
  await backUp(db, { path }, act);
  await act();
  await wipe(db);
  await restoreFrom(path);
  expect(await contentsOf(db)).toEqual(before);
});

test.each([
  ['no tables', async () => {}],
  ['the empty tables of this release', () => migrate(db)],
])('a backup from an earlier release is migrated, into a database with %s', async (_, prepare) => {
  await migrate(db, 1);
  await db.execute(sql`insert into catalog_versions values ('1', 1, 'digest', '{}', '[]', null, now())`);
  await db.execute(sql`insert into holdings values ('1', '7', 'cash', 5)`);
  await db.execute(sql`insert into entries values ('1', '7', 1, 'cash', 0, 5, 5)`);
  const path = await backedUp();
  expect(await appliedMigrations(db)).toHaveLength(1);

  await wipe(db);
  await prepare();
  await restoreFrom(path);
  expect(await appliedMigrations(db)).toHaveLength(knownMigrations().length);
  expect(await db.$count(sql`catalog_versions`, sql`past_prices::text = '[]'`)).toBe(1);
  expect(await auditLedger(db)).toMatchObject({ holdings: 1, discrepancies: [] });
});

test("a database that has rows is refused and unchanged, even if they are not Ravenbox's", async () => {
  await populate();
  await db.execute(sql`create table "Their notes" as select 'keep' as note`);
  const path = newPath();
  expect((await backUp(db, { path })).leftOut).toEqual(['Their notes']);
  const before = await contentsOf(db);
  await expect(restoreFrom(path)).rejects.toThrow('not empty');
  expect(await contentsOf(db)).toEqual(before);

  for (const table of tablesAfter(knownMigrations().length))
    await db.execute(sql`delete from ${sql.identifier(table)}`);
  await expect(restoreFrom(path)).rejects.toThrow('Their notes has rows');
});

test.runIf(onPostgres)('a row that is committed just as a restore begins is not dropped', async () => {
  await populate();
  const path = await backedUp();
  await wipe(db);
  await migrate(db);
  const restoring = raceBehind(db, sql`insert into holdings values ('1', '7', 'cash', 5)`, [() => restoreFrom(path)]);
  await expect(restoring).rejects.toThrow('holdings has rows');
});

test('a file that is damaged, or is something else, is refused with the cause', async () => {
  await populate();
  const path = await backedUp();
  const [bytes, text] = [readFileSync(path), textIn(path)];
  const later = { name: '9999_later', hash: 'x' };
  const edited = { name: '0000_ledger', hash: 'x' };
  const refusals = [
    [fileOf(bytes.subarray(0, -1)), 'cut short'],
    [fileOf(bytes.subarray(0, bytes.length / 2)), 'cut short'],
    [fileOf(bytes.map((byte, index) => (index === bytes.length - 6 ? ~byte : byte))), 'is damaged'],
    [fileOf(gzipSync(text.replace('"cash"', '"gold"'))), 'checksum'],
    [fileOf(gzipSync(text.replace(/.*\n$/, ''))), 'checksum'],
    [fileOf(gzipSync(`${text}more`)), 'checksum'],
    [fileOf(''), 'cut short'],
    [fileOf(text), 'gzip it again'],
    [fileOf(gzipSync('-- PostgreSQL database dump\n')), 'is not a file that'],
    [newPath(), 'Cannot read'],
    [withHeader(path, (header) => ({ ...header, format: 2, release: '9.0.0' })), /newer release.*9\.0\.0/],
    [withHeader(path, (header) => ({ ...header, migrations: [...header.migrations, later] })), 'newer release'],
    [withHeader(path, (header) => ({ ...header, migrations: header.migrations.with(0, edited) })), '0000_ledger'],
  ];
  for (const [file, cause] of refusals) await expect(restorable(file)).rejects.toThrow(cause);
});

test('a restore that fails after loading rows leaves the database empty', async () => {
  await populate();
  const checked = await restorable(await backedUp());
  writeFileSync(checked.path, gzipSync(textIn(checked.path).replace('"cash"', '"gold"')));
  await wipe(db);
  let loaded = 0;
  await expect(restore(db, checked, (done) => (loaded = done))).rejects.toThrow('checksum');
  expect([loaded > 0, await tablesIn(db)]).toEqual([true, []]);
});

test('a database that Ravenbox never used, or that a newer release has, is not backed up', async () => {
  await expect(backedUp()).rejects.toThrow('never used');
  await migrate(db);
  await db.execute(sql`insert into migrations values (9999, 'future')`);
  await expect(backedUp()).rejects.toThrow('newer release');
});

describe('the file', () => {
  beforeEach(populate);

  test('replaces another only when asked, and only its owner can read it', async () => {
    const path = fileOf('precious');
    await expect(backUp(db, { path })).rejects.toThrow('--force');
    await expect(backUp(db, { path: dirname(path), replace: true })).rejects.toThrow('not a file');
    await expect(backUp(db, { path: join(dirname(path), randomUUID(), 'x') })).rejects.toThrow('Cannot write');
    expect(readFileSync(path, 'utf8')).toBe('precious');

    await backUp(db, { path, replace: true });
    await restorable(path);
    if (process.platform !== 'win32') expect(statSync(path).mode & 0o777).toBe(0o600);

    const late = newPath();
    await expect(backUp(db, { path: late }, () => writeFileSync(late, 'precious'))).rejects.toThrow('already exists');
    expect(readFileSync(late, 'utf8')).toBe('precious');
  });

  test('is left as it was by a backup that is stopped', async () => {
    const path = fileOf('precious');
    const stop = new AbortController();
    const stopped = backUp(db, { path, replace: true, signal: stop.signal }, (done) => done > 0 && stop.abort());
    await expect(stopped).rejects.toThrow('stopped');
    expect([readdirSync(dirname(path)), readFileSync(path, 'utf8')]).toEqual([['ravenbox.backup'], 'precious']);
  });
});
