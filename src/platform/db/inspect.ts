import { sql } from 'drizzle-orm';
import { OperatorError } from '../../kernel/operator-error.ts';
import type { PostgresLocation } from './database.ts';
import { appliedMigrations, knownMigrations } from './migrate.ts';
import { connectPostgres } from './postgres.ts';
import { requireRights } from './rights.ts';

const OLDEST_POSTGRES = 15;

export interface Inspection {
  readonly version: number;
  readonly pendingMigrations: number;
}

/** Throws what a start on this Postgres would meet, and changes nothing. */
export async function inspectPostgres(location: PostgresLocation): Promise<Inspection> {
  const { db, close } = await connectPostgres(location);
  try {
    const [server] = await db
      .select({ version: sql<number>`current_setting('server_version_num')::integer / 10000` })
      .from(sql`(select) as server`);
    const { version } = server as NonNullable<typeof server>;
    if (version < OLDEST_POSTGRES) {
      throw new OperatorError(`Postgres ${version} is too old. Upgrade it to ${OLDEST_POSTGRES} or later.`);
    }
    await requireRights(db, { toAlter: false });
    const pendingMigrations = knownMigrations().length - (await appliedMigrations(db)).length;
    if (pendingMigrations > 0) await requireRights(db, { toAlter: true });
    return { version, pendingMigrations };
  } finally {
    await close();
  }
}
