import { type SQL, sql, TransactionRollbackError } from 'drizzle-orm';
import { guildStamp, guilds } from '../../catalog/tables.ts';
import type { JsonObject } from '../../kernel/json.ts';
import { cachedFor } from '../../kernel/lazy.ts';
import type { Db, Write } from '../../platform/db/database.ts';
import type { Movement } from './movements.ts';
import type { AccountId, Operation } from './operation.ts';
import { accounts, entries, holdings, operations } from './tables.ts';

export interface Posting extends AccountId {
  /** Of the catalog and settings under which it was decided. */
  readonly guildStamp: string;
  /** The account's stamp as it was read, and the one that takes its place. */
  readonly stamps: { readonly read: number; readonly next: number };
  readonly key: string;
  /** Its number is one more than the account version from which the movements were worked out. */
  readonly operation: Operation;
  readonly movements: readonly Movement[];
  /** Replaces these keys of the account's state, and leaves the others. */
  readonly state: JsonObject;
}

/**
 * The only code that changes a holding. It takes postings for different accounts of one server, and says of each
 * whether it was committed. One is not if its account or server has changed since it was read, or its key is used.
 */
export async function commit(db: Db, postings: readonly Posting[]): Promise<boolean[]> {
  // Accounts are locked in this order, which rules out a deadlock.
  const sorted = postings.toSorted((a, b) => (a.userId < b.userId ? -1 : 1));
  // Only version 1 creates an account. Any other that finds none was decided on a history that the database has lost.
  const statementFor = postings.every(({ operation }) => operation.number === 1) ? creationFor : advanceFor;
  const rows = await statementFor(db).execute({
    guildId: postings[0]?.guildId,
    postings: JSON.stringify(sorted.map(rowOf)),
  });
  const committed = new Set(rows.map(({ userId }) => userId));
  return postings.map(({ userId }) => committed.has(userId));
}

function rowOf({ userId, guildStamp: server, stamps, key, operation, movements, state }: Posting): object {
  const { number, kind, catalogVersion, outcome } = operation;
  const recorded = { key, number, kind, catalog_version: catalogVersion, outcome, at: operation.at.toISOString() };
  return { user_id: userId, server, ...stamps, ...recorded, movements, state };
}

const guildId = sql`${sql.placeholder('guildId')}::text`;

// Each check takes a lock that a purge takes too, so a purge is wholly before or after a commit.
const MAY_CREATE = sql`exists (select from ${guilds} where guild_id = ${guildId} for key share)`;
// The account and the key are looked up for each posting. A join could be planned as a scan, or lock in any order.
const MAY_ADVANCE = sql`
  read = (select stamp from ${accounts} where guild_id = ${guildId} and user_id = given.user_id for no key update)
  and (select number from ${operations}
    where guild_id = ${guildId} and user_id = given.user_id and key = given.key) is null`;

const creationFor = cachedFor((db: Db) => statementOf(db, MAY_CREATE, 'ledger_create'));
const advanceFor = cachedFor((db: Db) => statementOf(db, MAY_ADVANCE, 'ledger_commit'));

interface Statement {
  execute(values: { guildId: string | undefined; postings: string }): Promise<{ userId: string }[]>;
}

// One statement is one round trip and needs no transaction. Every write hangs on `account`, which has no row for a
// posting that fails a check.
function statementOf(db: Db, check: SQL, name: string): Statement {
  const posting = db.$with('posting', {}).as(sql`
    select * from jsonb_to_recordset(${sql.placeholder('postings')}::text::jsonb) as given(
      user_id text, server text, read bigint, next bigint, key text, number integer, kind text,
      catalog_version integer, outcome jsonb, at timestamptz, movements jsonb, state jsonb)
    where server = (select ${guildStamp} from ${guilds} where guild_id = ${guildId}) and ${check}`);
  const account = db.$with('account', { userId: sql<string>`user_id`.as('user_id') }).as(sql`
    insert into ${accounts} (guild_id, user_id, version, stamp, state)
    select ${guildId}, user_id, number, next, state from posting
    on conflict (guild_id, user_id) do update
      set version = excluded.version, stamp = excluded.stamp, state = accounts.state || excluded.state
      where accounts.version = excluded.version - 1
    returning user_id`);
  const accepted = sql`posting where user_id = any(array(select user_id from account))`;
  const recorded = db.$with('recorded', {}).as(sql`
    insert into ${operations} (guild_id, user_id, number, key, kind, catalog_version, outcome, at)
    select ${guildId}, user_id, number, key, kind, catalog_version, coalesce(outcome, 'null'), at from ${accepted}`);
  const entered = db.$with('entered', {}).as(sql`
    insert into ${entries} (guild_id, user_id, operation, asset, spent, gained, balance)
    select ${guildId}, user_id, number, asset, spent, gained, balance
    from (select * from ${accepted}) as accepted,
      jsonb_to_recordset(movements) as movement(asset text, spent bigint, gained bigint, balance bigint)
    returning guild_id, user_id, asset, balance`);
  const applied = db.$with('applied', {}).as(sql`
    insert into ${holdings} (guild_id, user_id, asset, quantity)
    select guild_id, user_id, asset, balance from entered
    on conflict (guild_id, user_id, asset) do update set quantity = excluded.quantity`);
  return db.with(posting, account, recorded, entered, applied).select().from(account).prepare(name);
}

/**
 * Commits every posting and then runs every write, or does none of it. Returns false when `commit` turns a posting
 * away. Accounts are locked before any other row, which rules out a deadlock.
 */
export async function commitTogether(db: Db, postings: readonly Posting[], writes: readonly Write[]): Promise<boolean> {
  try {
    await db.transaction(async (tx) => {
      if ((await commit(tx, postings)).includes(false)) tx.rollback();
      for (const write of writes) await write(tx);
    });
    return true;
  } catch (error) {
    if (error instanceof TransactionRollbackError) return false;
    throw error;
  }
}
