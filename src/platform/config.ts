import { isUtf8 } from 'node:buffer';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import dotenv from 'dotenv';
import { z } from 'zod';
import { LIMITS } from '../kernel/limits.ts';
import { OperatorError } from '../kernel/operator-error.ts';
import type { DatabaseLocation } from './db/database.ts';
import { driverUrl, ESCAPING_A_PASSWORD, isPostgresUrl } from './db/postgres-url.ts';
import type { Address } from './monitoring/monitor.ts';

export interface DiscordLogin {
  readonly token: string;
  readonly apiUrl?: string;
  /** Default: every shard, of as many as Discord recommends. */
  readonly shards?: { readonly ids: readonly number[]; readonly count: number };
}

export interface Config {
  /** `undefined` starts the playground. */
  readonly discord: DiscordLogin | undefined;
  readonly database: DatabaseLocation;
  readonly databaseTimeoutSeconds: number;
  readonly playground: { readonly database: DatabaseLocation; readonly port: number };
  /** `undefined` is the built-in catalog. */
  readonly catalogPath: string | undefined;
  /** How much art one server may store. */
  readonly artMebibytes: number;
  /** Where pictures may be fetched from. */
  readonly artHosts: readonly string[];
  readonly logLevel: string;
  /** `undefined` serves no health or metrics. */
  readonly monitoring: Address | undefined;
}

const portMessage = 'must be a port number from 0 to 65535';
const port = z.coerce.number(portMessage).int(portMessage).min(0, portMessage).max(65_535, portMessage);
const countMessage = 'must be a whole number from 1 to 100000';
const count = z.coerce.number(countMessage).int(countMessage).min(1, countMessage).max(100_000, countMessage);
const shardIds = z
  .string()
  .regex(/^\d+(\s*,\s*\d+)*$/, 'must be shard numbers separated by commas, such as 0,1')
  .transform((text) => [...new Set(text.split(',').map(Number))]);

const hosts = z
  .string()
  .transform((text) => text.toLowerCase().match(/[^\s,]+/g) ?? [])
  .refine(
    (all) => all.every((host) => !/[/*@?#]/.test(host) && URL.canParse(`http://${host}`)),
    'must be hosts separated by commas, such as images.example.com,cdn.example.com:8443',
  );

const environment = z.object({
  ART_HOSTS: hosts.default([]),
  DISCORD_TOKEN: z.string().optional(),
  DISCORD_API_URL: z.url({ protocol: /^https?$/, error: 'must be an http or https address' }).optional(),
  DATABASE_URL: z
    .string()
    .refine(isPostgresUrl, `must look like postgres://user:password@host/name. ${ESCAPING_A_PASSWORD}`)
    .optional(),
  PGSSLMODE: z.string().optional(),
  DATABASE_TIMEOUT_SECONDS: count.default(60),
  DATA_DIR: z.string().default('data'),
  CATALOG: z.string().optional(),
  ART_QUOTA_MIB: count.default(LIMITS.artMebibytes),
  PORT: port.default(3000),
  SHARDS: shardIds.optional(),
  SHARD_COUNT: count.optional(),
  METRICS_PORT: port.optional(),
  METRICS_HOST: z.string().default('127.0.0.1'),
  LOG_LEVEL: z
    .enum(['debug', 'info', 'warn', 'error', 'silent'], 'must be debug, info, warn, error or silent')
    .default('info'),
});

/** The only reader of the environment. A `.env` file fills in what is not set, and a blank value is no value. */
export function loadConfig(): Config {
  loadEnvFile();
  const given = Object.entries(process.env).flatMap(([name, value]) => (value?.trim() ? [[name, value.trim()]] : []));
  const parsed = environment.safeParse(Object.fromEntries(given));
  if (!parsed.success) {
    throw new OperatorError(
      parsed.error.issues.map(({ path, message }) => `${String(path[0])} ${message}.`).join('\n'),
    );
  }
  const { DISCORD_TOKEN, DISCORD_API_URL, DATABASE_URL, DATA_DIR, CATALOG, PORT, LOG_LEVEL } = parsed.data;
  const { DATABASE_TIMEOUT_SECONDS, SHARDS, SHARD_COUNT, METRICS_PORT, METRICS_HOST } = parsed.data;
  // discord.js would read these two for itself: the first as JSON, and both in the playground too.
  delete process.env.SHARDS;
  delete process.env.SHARD_COUNT;
  // Pictures load the fonts that they need, and @napi-rs/canvas would hold all of the system's in memory.
  process.env.DISABLE_SYSTEM_FONTS_LOAD = '1';
  const shards = shardsOf(SHARDS, SHARD_COUNT);
  const dataDirectory = resolve(DATA_DIR);
  return {
    discord: DISCORD_TOKEN ? { token: DISCORD_TOKEN, apiUrl: DISCORD_API_URL?.replace(/\/$/, ''), shards } : undefined,
    database: DATABASE_URL ? { url: driverUrl(DATABASE_URL, parsed.data.PGSSLMODE) } : { directory: dataDirectory },
    databaseTimeoutSeconds: DATABASE_TIMEOUT_SECONDS,
    playground: { database: { directory: join(dataDirectory, 'playground') }, port: PORT },
    catalogPath: CATALOG,
    artMebibytes: parsed.data.ART_QUOTA_MIB,
    artHosts: parsed.data.ART_HOSTS,
    logLevel: LOG_LEVEL,
    monitoring: METRICS_PORT === undefined ? undefined : { host: METRICS_HOST, port: METRICS_PORT },
  };
}

/** dotenv passes over a file that it cannot read or decode, and the bot would then start on the wrong database. */
function loadEnvFile(): void {
  const path = process.env.DOTENV_PATH || process.env.DOTENV_CONFIG_PATH || '.env';
  let bytes = Buffer.alloc(0);
  try {
    bytes = readFileSync(path);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code !== 'ENOENT' && code !== 'EISDIR') {
      throw new OperatorError(`Cannot read ${path} (${code}). Let the user that runs Ravenbox read it.`);
    }
  }
  // UTF-16 with no byte-order mark can pass as UTF-8, but it is full of zero bytes.
  if (!isUtf8(bytes) || bytes.includes(0)) {
    throw new OperatorError(
      `${path} is not UTF-8 text. Save it as UTF-8: in Notepad, choose Save As and then Encoding. ` +
        "PowerShell's > and >> write UTF-16.",
    );
  }
  dotenv.config({ quiet: true });
}

function shardsOf(ids: readonly number[] | undefined, total: number | undefined): DiscordLogin['shards'] {
  if (total === undefined) {
    if (ids) throw new OperatorError('SHARDS needs SHARD_COUNT, the number of shards over all processes.');
    return undefined;
  }
  if (ids?.some((id) => id >= total)) {
    throw new OperatorError(`SHARDS must be from 0 to ${total - 1}, as SHARD_COUNT is ${total}.`);
  }
  return { ids: ids ?? Array.from({ length: total }, (_, id) => id), count: total };
}
