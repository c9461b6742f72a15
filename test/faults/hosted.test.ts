import { join } from 'node:path';
import { sql } from 'drizzle-orm';
import postgres from 'postgres';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { inspectPostgres } from '../../src/platform/db/inspect.ts';
import { knownMigrations } from '../../src/platform/db/migrate.ts';
import { connectDatabase, openDatabase } from '../../src/platform/db/open.ts';
import { driverUrl } from '../../src/platform/db/postgres-url.ts';
import { ravenbox } from '../support/cli.ts';
import { silent } from '../support/database.ts';
import { usePostgres } from './support/postgres.ts';
import { worldOn } from './support/world.ts';

const secure = usePostgres({ tls: true });
const plain = usePostgres();
let location: { url: string };

beforeAll(async () => {
  location = await secure.newDatabase();
  await secure.newCertificate('other');
});

const FILES = { CA: 'data/server.crt', OTHER: 'other.crt', KEY: 'other.key' };

/** The certificate is for `localhost`, so by its address the same server has the wrong name. */
function withQuery(url, query, hostname = 'localhost') {
  const search = query.replace(/\b(CA|OTHER|KEY)\b/g, (name) => join(secure.folder, FILES[name]));
  return Object.assign(new URL(url), { search, hostname }).href;
}

async function ask(url, expression, open = connectDatabase) {
  const { db, close } = await open({ url: driverUrl(url) }, silent);
  const [row] = await db.execute(sql.raw(`select ${expression} as answer`)).finally(close);
  return row.answer;
}

function adminOf({ url }) {
  const admin = postgres(url, { onnotice: () => {} });
  onTestFinished(() => admin.end());
  return admin;
}

const IS_ENCRYPTED = '(select ssl from pg_stat_ssl where pid = pg_backend_pid())';

test.each([
  ['sslmode=require'],
  ['sslmode=prefer'],
  ['sslmode=no-verify'],
  ['ssl=no-verify'],
  ['sslmode=require&channel_binding=require'],
  ['sslmode=require&supa=base-pooler.x&workaround=supabase-pooler.vercel'],
  ['sslmode=require&pgbouncer=true&schema=public&connection_limit=1&pool_timeout=0&connect_timeout=15'],
  ['sslmode=require&uselibpqcompat=true&gssencmode=disable&keepalives=1&keepalives_idle=30'],
  ['sslaccept=accept_invalid_certs'],
  ['sslaccept=strict&sslcert=CA'],
  ['ssl=true&sslrootcert=CA'],
  ['sslmode=verify-full&sslrootcert=CA'],
  ['sslmode=verify-ca&sslrootcert=CA', '127.0.0.1'],
])('?%s connects over TLS', async (query, host) => {
  expect(await ask(withQuery(location.url, query, host), IS_ENCRYPTED)).toBe(true);
});

test.each([
  ['ssl=true', 'add sslrootcert='],
  ['sslmode=verify-ca', 'add sslrootcert='],
  ['sslmode=verify-full', 'add sslrootcert='],
  ['sslrootcert=system', 'add sslrootcert='],
  ['sslmode=require&sslaccept=strict', 'add sslrootcert='],
  ['sslmode=verify-full&sslaccept=accept_invalid_certs', 'add sslrootcert='],
  ['sslmode=require&sslrootcert=OTHER', 'add sslrootcert='],
  ['sslmode=verify-ca&sslrootcert=OTHER', 'add sslrootcert='],
  ['sslmode=verify-ca&sslcert=OTHER&sslkey=KEY', 'add sslrootcert='],
  ['sslmode=verify_full&sslcert=OTHER&sslkey=KEY', 'add sslrootcert='],
  ['sslmode=verify-full&sslrootcert=CA', 'use the name on the certificate', '127.0.0.1'],
  ['ssl=1&sslrootcert=CA', 'use the name on the certificate', '127.0.0.1'],
  ['sslmode=verify-full&sslrootcert=missing.crt', 'the paths in sslrootcert'],
  ['sslmode=disable', 'add sslmode='],
  ['sslmode=require&sslcrl=revoked.pem', 'remove that parameter'],
])('?%s is refused: %s', async (query, remedy, host) => {
  await expect(ask(withQuery(location.url, query, host), '1')).rejects.toThrow(remedy);
});

test.each([
  ['ssl=true', 'has no TLS'],
  ['sslmode=no-verify', 'has no TLS'],
  ['channel_binding=require', 'needs sslmode'],
])('?%s never falls back to plain text', async (query, remedy) => {
  await expect(ask(withQuery((await plain.newDatabase()).url, query), '1')).rejects.toThrow(remedy);
});

test("ssl=true trusts Node's authorities, and PGSSLMODE counts where the URL is silent", async () => {
  const NODE_EXTRA_CA_CERTS = join(secure.folder, FILES.CA);
  const runs = [
    { DATABASE_URL: withQuery(location.url, 'ssl=true'), NODE_EXTRA_CA_CERTS },
    { DATABASE_URL: withQuery(location.url, 'schema=public'), PGSSLMODE: 'no-verify' },
    { DATABASE_URL: withQuery(location.url, 'ssl=true'), PGSSLMODE: 'no-verify' },
  ].map(async (settings) => (await ravenbox(['audit'], settings)).code);
  expect(await Promise.all(runs)).toEqual([0, 0, 1]);
});

test("options and the server's own parameters still reach it, as does a host named in the query", async () => {
  const { password, port } = new URL(location.url);
  const query = `host=127.0.0.1&port=${port}&sslmode=require&options=-c%20work_mem%3D7MB&lock_timeout=9s`;
  const settings = "current_setting('work_mem') || current_setting('lock_timeout')";
  expect(await ask(`postgres://postgres:${password}@/postgres?${query}`, settings)).toBe('7MB9s');
});

test('schema= holds the tables, and must exist', async () => {
  const fresh = await plain.newDatabase();
  const url = withQuery(fresh.url, 'schema=My Shop');
  const schemas = "(select array_agg(distinct schemaname::text) from pg_tables where tablename = 'accounts')";
  await expect(ask(url, schemas, openDatabase)).rejects.toThrow('create the one that DATABASE_URL names');
  await adminOf(fresh)`create schema "My Shop"`;
  expect(await ask(url, schemas, openDatabase)).toEqual(['My Shop']);
  expect(await inspectPostgres({ url: driverUrl(url) })).toMatchObject({ pendingMigrations: 0 });
});

test('the bot plays on one connection through a transaction pooler, by a URL written for Prisma', async () => {
  const world = await worldOn(await secure.newDatabase());
  const pooled = await secure.behindPooler(world.location);
  const query = 'pgbouncer=true&schema=public&connection_limit=1&sslmode=verify-full&sslrootcert=CA&supa=base-pooler.x';
  await world.startBot({ DATABASE_URL: withQuery(pooled, query) });
  const disperse = world.crowd();
  await world.untilOpened(30);
  disperse();
  await world.expectSound();
  await expect(ask(withQuery(pooled, 'sslmode=require&schema=shop'), '1')).rejects.toThrow('ALTER ROLE');
});

async function newRole(name, password = 'pass') {
  const fresh = await plain.newDatabase();
  const admin = adminOf(fresh);
  await admin.unsafe(`create role ${name} login password '${password}'`);
  const urlWith = (written) => fresh.url.replace(/\/\/.*@/, () => `//${name}:${written}@`);
  return { fresh, admin, urlWith, url: urlWith(encodeURIComponent(password)) };
}

/** A start and the doctor must name the same statement, and running it must be enough. */
async function expectRemedy({ admin, url }, statement) {
  await expect(inspectPostgres({ url })).rejects.toThrow(statement);
  await expect(openDatabase({ url }, silent)).rejects.toThrow(statement);
  await admin.unsafe(statement);
  await (await openDatabase({ url }, silent)).close();
  expect(await inspectPostgres({ url })).toMatchObject({ pendingMigrations: 0 });
}

test('a role that may not create tables is told the grant', async () => {
  await expectRemedy(await newRole('tenant'), 'GRANT CREATE ON SCHEMA public TO tenant;');
});

test("a role that finds another's tables is told whose they are", async () => {
  const role = await newRole('heir');
  await (await openDatabase(role.fresh, silent)).close();
  await role.admin`grant create on schema public to heir`;
  await expectRemedy(role, 'GRANT postgres TO heir;');
});

test('a read-only database is named as one', async () => {
  const url = withQuery((await plain.newDatabase()).url, 'default_transaction_read_only=on');
  await expect(openDatabase({ url }, silent)).rejects.toThrow('The database is read-only');
  await expect(inspectPostgres({ url })).rejects.toThrow('The database is read-only');
});

test('a password with any sign works once escaped, and a wrong one gets the remedy', async () => {
  const { url, urlWith } = await newRole('signs', 'a#b/c?d@e%41');
  expect(await ask(url, 'current_user')).toBe('signs');
  await expect(ask(urlWith('wrong%41'), '1')).rejects.toThrow(/its user and password.*% as %25/);
});

test.each(['p@ss', '50%off', '123#abc'])('the password %s needs no escaping', async (password) => {
  const name = `raw_${password.length}`;
  const DATABASE_URL = (await newRole(name, password)).urlWith(password);
  expect((await ravenbox(['audit'], { DATABASE_URL })).stderr).toContain(`The role ${name} may not create`);
});

test('the doctor counts pending migrations, and runs none', async () => {
  const fresh = await plain.newDatabase();
  const { code, stdout, stderr } = await ravenbox(['doctor'], { DATABASE_URL: fresh.url });
  expect([code, stdout]).toEqual([0, expect.stringContaining(`runs ${knownMigrations().length} migrations`)]);
  expect(stdout + stderr).not.toContain(plain.password);
  expect(await adminOf(fresh)`select from pg_tables where schemaname = 'public'`).toHaveLength(0);
});
