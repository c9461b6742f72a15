import { execFile, execFileSync, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import {
  appendFileSync,
  chownSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import postgres from 'postgres';
import { afterAll, beforeAll, onTestFinished, vi } from 'vitest';
import { listenOnLoopback } from '../../../src/playground/loopback.ts';

// Debian keeps the servers' programs off PATH.
const DEBIAN = '/usr/lib/postgresql';
const debianBins = existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, 'bin')) : [];
const env = { PATH: [...debianBins.reverse(), process.env.PATH, '/usr/sbin'].join(delimiter) };

// Neither server will run as root.
const idOf = (flag) => Number(execFileSync('id', [flag, 'postgres']));
const owner = process.getuid() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : {};

const POOLER_TLS = [
  'client_tls_sslmode = require',
  'client_tls_cert_file = data/server.crt',
  'client_tls_key_file = data/server.key',
  'server_tls_sslmode = require',
];

async function freePort() {
  const { origin, close } = await listenOnLoopback(0);
  await close();
  return new URL(origin).port;
}

/** A Postgres of the tests' own, with a password, which they are free to stop. */
class Cluster {
  password = randomBytes(12).toString('hex');
  #databases = 0;

  /** With `tls`, it offers a certificate for `localhost` that is its own authority, and refuses plain connections. */
  constructor({ tls = false }) {
    this.tls = tls;
  }

  async create() {
    this.folder = mkdtempSync(join(tmpdir(), 'ravenbox-postgres-'));
    if (owner.uid) chownSync(this.folder, owner.uid, owner.gid);
    this.port = await freePort();
    writeFileSync(join(this.folder, 'password'), this.password);
    await this.#run(
      'initdb',
      '-Ddata',
      '-Upostgres',
      '-Ascram-sha-256',
      '--pwfile=password',
      '-EUTF8',
      '--no-locale',
      '-N',
    );
    if (this.tls) {
      await this.newCertificate('data/server');
      appendFileSync(join(this.folder, 'data', 'postgresql.conf'), 'ssl = on\n');
      writeFileSync(join(this.folder, 'data', 'pg_hba.conf'), 'hostssl all all 127.0.0.1/32 scram-sha-256\n');
    }
    await this.start();
  }

  /** Writes NAME.crt and NAME.key in the cluster's folder. */
  async newCertificate(name) {
    const key = ['-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:P-256', '-nodes', '-keyout', `${name}.key`];
    const names = ['-subj', '/CN=localhost', '-addext', 'subjectAltName=DNS:localhost'];
    await this.#run('openssl', 'req', '-x509', ...key, ...names, '-out', `${name}.crt`);
  }

  async start() {
    const options = `-p ${this.port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=`;
    await this.#run('pg_ctl', '-Ddata', '-llog', '-w', '-o', options, 'start');
  }

  /** `fast` is a clean shutdown. `immediate` is a crash, after which Postgres must recover. */
  async stop(mode) {
    await this.#run('pg_ctl', '-Ddata', '-w', '-m', mode, 'stop');
  }

  async remove() {
    if (existsSync(this.#pidFile)) await this.stop('immediate');
    rmSync(this.folder, { recursive: true, force: true });
  }

  async newDatabase() {
    const name = `case_${++this.#databases}`;
    const sql = postgres(this.#urlOf('postgres'));
    await sql`create database ${sql(name)}`.finally(() => sql.end());
    return { url: this.#urlOf(name) };
  }

  /** Suspends the server, so that its connections stay open and say nothing. Returns the function that wakes it. */
  async freeze() {
    const sql = postgres(this.#urlOf('postgres'));
    const backends = await sql`
      select pid from pg_stat_activity where backend_type = 'client backend' and pid <> pg_backend_pid()`;
    await sql.end();
    const frozen = [Number.parseInt(readFileSync(this.#pidFile, 'utf8'), 10), ...backends.map(({ pid }) => pid)];
    const thaw = () => {
      for (const pid of frozen.splice(0)) process.kill(pid, 'SIGCONT');
    };
    onTestFinished(thaw);
    for (const pid of frozen) process.kill(pid, 'SIGSTOP');
    return thaw;
  }

  /** Starts PgBouncer in transaction mode, with fewer connections than the bot has, and returns the URL through it. */
  async behindPooler({ url }) {
    const pooled = new URL(url);
    pooled.port = await freePort();
    writeFileSync(join(this.folder, 'users'), `"postgres" "${this.password}"\n`);
    const settings = [
      '[databases]',
      `* = host=127.0.0.1 port=${this.port}`,
      '[pgbouncer]',
      'listen_addr = 127.0.0.1',
      `listen_port = ${pooled.port}`,
      'unix_socket_dir =',
      'auth_type = scram-sha-256',
      'auth_file = users',
      'pool_mode = transaction',
      'default_pool_size = 3',
      'server_round_robin = 1',
      ...(this.tls ? POOLER_TLS : []),
    ];
    writeFileSync(join(this.folder, 'pgbouncer.ini'), settings.join('\n'));
    const pooler = spawn('pgbouncer', ['pgbouncer.ini'], { ...owner, env, cwd: this.folder, stdio: 'ignore' });
    await once(pooler, 'spawn');
    onTestFinished(() => void pooler.kill('SIGKILL'));
    const sql = postgres(pooled.href, { prepare: false, backoff: () => 0.1 });
    await vi.waitFor(() => sql`select 1`.execute(), { timeout: 30_000 }).finally(() => sql.end());
    return pooled.href;
  }

  get #pidFile() {
    return join(this.folder, 'data', 'postmaster.pid');
  }

  #urlOf(database) {
    return `postgres://postgres:${this.password}@127.0.0.1:${this.port}/${database}${this.tls ? '?sslmode=require' : ''}`;
  }

  #run(program, ...args) {
    return promisify(execFile)(program, args, { ...owner, env, cwd: this.folder });
  }
}

export function usePostgres(options = {}) {
  const cluster = new Cluster(options);
  beforeAll(() => cluster.create());
  afterAll(() => cluster.remove());
  return cluster;
}
