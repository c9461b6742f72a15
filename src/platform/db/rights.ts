import { DrizzleQueryError, sql } from 'drizzle-orm';
import { OperatorError } from '../../kernel/operator-error.ts';
import type { Db } from './database.ts';

/** No privilege, no schema to create in, and a read-only transaction. */
const REFUSALS = ['42501', '3F000', '25006'];

export function isRefusal(error: unknown): boolean {
  return error instanceof DrizzleQueryError && REFUSALS.includes((error.cause as { code?: string })?.code ?? '');
}

/** Throws the remedy if the role cannot keep Ravenbox's tables, or with `toAlter` migrate them. It only reads. */
export async function requireRights(db: Db, { toAlter }: { readonly toAlter: boolean }): Promise<void> {
  const [session] = await db
    .select({
      role: sql<string>`quote_ident(current_user)`,
      schema: sql<string | null>`quote_ident(current_schema())`,
      canCreate: sql<boolean | null>`has_schema_privilege(current_schema(), 'create')`,
      isReadOnly: sql<boolean>`current_setting('transaction_read_only')::boolean`,
    })
    .from(sql`(select) as session`);
  const { role, schema, canCreate, isReadOnly } = session as NonNullable<typeof session>;
  if (isReadOnly) {
    throw new OperatorError(
      'The database is read-only. Point DATABASE_URL at the primary, and check that the host has not run out of room.',
    );
  }
  if (!schema) {
    throw new OperatorError(
      `The role ${role} has no schema that it may use. As the database's owner, create the one that DATABASE_URL ` +
        `names, and run this with its name for public: GRANT USAGE, CREATE ON SCHEMA public TO ${role};`,
    );
  }
  if (!canCreate) {
    throw new OperatorError(
      `The role ${role} may not create tables in the schema ${schema}. ` +
        `As the database's owner, run: GRANT CREATE ON SCHEMA ${schema} TO ${role};`,
    );
  }

  const mayUse = toAlter
    ? sql`pg_has_role(relowner, 'usage')`
    : sql`(select bool_and(has_table_privilege(pg_class.oid, act)) from unnest('{select,insert,update,delete}'::text[]) act)`;
  const [barred] = await db
    .select({ owner: sql<string>`relowner::regrole::text` })
    .from(sql`pg_class`)
    .where(sql`relnamespace = ${schema}::text::regnamespace and relkind = 'r' and not ${mayUse} and (
      relname = 'migrations' or exists (select from pg_attribute where attrelid = pg_class.oid and attname = 'guild_id'))`)
    .limit(1);
  if (barred) {
    throw new OperatorError(
      `Ravenbox's tables belong to the role ${barred.owner}, not to ${role}. ` +
        `Put that role in DATABASE_URL, or as an administrator run: GRANT ${barred.owner} TO ${role};`,
    );
  }
}
