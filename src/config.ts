import { join, resolve } from 'node:path';
import dotenv from 'dotenv';
import { z } from 'zod';
import { BUILT_IN_CATALOG } from './catalog/read.ts';
import { OperatorError } from './core/operator-error.ts';
import type { DatabaseLocation } from './db/database.ts';
import type { DiscordSettings } from './discord/bot.ts';

export interface Config {
  /** `undefined` starts the playground. */
  readonly discord: DiscordSettings | undefined;
  readonly database: DatabaseLocation;
  readonly playground: { readonly database: DatabaseLocation; readonly port: number };
  readonly catalogPath: string;
  readonly logLevel: string;
}

const portMessage = 'must be a port number from 0 to 65535';

const environment = z.object({
  DISCORD_TOKEN: z.string().optional(),
  DISCORD_API_URL: z.url({ protocol: /^https?$/, error: 'must be an http or https address' }).optional(),
  DATABASE_URL: z
    .url({ protocol: /^postgres(ql)?$/, error: 'must look like postgres://user:password@host/name' })
    .optional(),
  DATA_DIR: z.string().default('data'),
  CATALOG: z.string().default(BUILT_IN_CATALOG),
  PORT: z.coerce.number(portMessage).int(portMessage).min(0, portMessage).max(65_535, portMessage).default(3000),
  LOG_LEVEL: z
    .enum(['debug', 'info', 'warn', 'error', 'silent'], 'must be debug, info, warn, error or silent')
    .default('info'),
});

/** The only reader of the environment. A `.env` file fills in what is not set, and a blank value is no value. */
export function loadConfig(): Config {
  dotenv.config({ quiet: true });
  const given = Object.entries(process.env).flatMap(([name, value]) => (value?.trim() ? [[name, value.trim()]] : []));
  const parsed = environment.safeParse(Object.fromEntries(given));
  if (!parsed.success) {
    throw new OperatorError(
      parsed.error.issues.map(({ path, message }) => `${String(path[0])} ${message}.`).join('\n'),
    );
  }
  const { DISCORD_TOKEN, DISCORD_API_URL, DATABASE_URL, DATA_DIR, CATALOG, PORT, LOG_LEVEL } = parsed.data;
  const dataDirectory = resolve(DATA_DIR);
  return {
    discord: DISCORD_TOKEN ? { token: DISCORD_TOKEN, apiUrl: DISCORD_API_URL?.replace(/\/$/, '') } : undefined,
    database: DATABASE_URL ? { url: DATABASE_URL } : { directory: dataDirectory },
    playground: { database: { directory: join(dataDirectory, 'playground') }, port: PORT },
    catalogPath: CATALOG,
    logLevel: LOG_LEVEL,
  };
}
