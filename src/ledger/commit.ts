import { sql } from 'drizzle-orm';
import type { JsonObject } from '../core/json.ts';
import { cachedFor } from '../core/lazy.ts';
import type { Db } from '../db/database.ts';
import type { Movement } from './movements.ts';
import type { AccountId, Operation } from './operation.ts';
import { accounts, entries, holdings, operations } from './tables.ts';

export interface Posting extends AccountId {
  readonly key: string;
  /** Its number is one more than the account version from which the movements were worked out. */
  readonly operation: Operation;
  readonly movements: readonly Movement[];
  /** Replaces these slices of the account's state, and leaves the others. */
  readonly state: JsonObject;
}

/**
 * The only code that changes a holding. Returns false, having changed nothing, when the account has moved on
 * since it was read.
 */
export async function commit(db: Db, posting: Posting): Promise<boolean> {
  const { guildId, userId, key, operation } = posting;
  const rows = await statementFor(db).execute({
    guildId,
    userId,
    key,
    number: operation.number,
    kind: operation.kind,
    catalogVersion: operation.catalogVersion,
    at: operation.at.toISOString(),
    outcome: JSON.stringify(operation.outcome),
    movements: JSON.stringify(posting.movements),
    state: JSON.stringify(posting.state),
  });
  return rows.length === 1;
}

const value = sql.placeholder;

// One statement is one round trip and needs no transaction. Every write hangs on `account`, which is empty
// when the version check fails.
const statementFor = cachedFor((db: Db) => {
  const account = db.$with('account', { version: sql<number>`version`.as('version') }).as(sql`
    insert into ${accounts} (guild_id, user_id, version, state)
    values (${value('guildId')}, ${value('userId')}, ${value('number')}, ${value('state')}::text::jsonb)
    on conflict (guild_id, user_id) do update
      set version = excluded.version, state = accounts.state || excluded.state
      where accounts.version = excluded.version - 1
    returning guild_id, user_id, version`);
  const recorded = db.$with('recorded', {}).as(sql`
    insert into ${operations} (guild_id, user_id, number, key, kind, catalog_version, outcome, at)
    select guild_id, user_id, version, ${value('key')}, ${value('kind')}, ${value('catalogVersion')}::integer,
      ${value('outcome')}::text::jsonb, ${value('at')}::text::timestamptz
    from account`);
  const entered = db.$with('entered', {}).as(sql`
    insert into ${entries} (guild_id, user_id, operation, asset, spent, gained, balance)
    select guild_id, user_id, version, asset, spent, gained, balance
    from account, json_to_recordset(${value('movements')}::text::json)
      as movement(asset text, spent bigint, gained bigint, balance bigint)
    returning guild_id, user_id, asset, balance`);
  const applied = db.$with('applied', {}).as(sql`
    insert into ${holdings} (guild_id, user_id, asset, quantity)
    select guild_id, user_id, asset, balance from entered
    on conflict (guild_id, user_id, asset) do update set quantity = excluded.quantity`);
  return db.with(account, recorded, entered, applied).select().from(account).prepare('ledger_commit');
});
