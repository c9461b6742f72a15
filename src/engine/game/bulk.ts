import { type SQL, sql } from 'drizzle-orm';
import { Bundle } from '../../kernel/bundle.ts';
import type { Json } from '../../kernel/json.ts';
import type { Entropy } from '../../kernel/random/commitment.ts';
import type { Db } from '../../platform/db/database.ts';
import type { Posting } from '../ledger/commit.ts';
import { commit } from '../ledger/commit.ts';
import type { OperationKind } from '../ledger/operation.ts';
import { accounts, holdings } from '../ledger/tables.ts';
import { stampsAfter } from './action.ts';
import { enrolmentOf } from './enrolment.ts';
import type { Server } from './player.ts';

// Changes one currency in hundreds of accounts with a few statements, where `Game.act` would take one or two for each.
// It is for an admin's corrections: locks, caps and reactions have no part in it.

/** An account, and what it holds of one currency. */
export interface Purse {
  readonly userId: string;
  readonly version: number;
  readonly stamp: number;
  readonly balance: number;
}

export interface Correction<Outcome extends Json> {
  readonly purse: Purse;
  readonly balance: number;
  readonly outcome: Outcome;
}

/** The ids as a table, `listed`, in their order. */
export function listedUsers(userIds: readonly string[]): SQL {
  return sql`json_array_elements_text(${JSON.stringify(userIds)}::text::json) as listed(id)`;
}

/** Of those who have an account. Each is a lookup, as a join could be planned as a scan of the whole server. */
export async function pursesOf(
  db: Db,
  guildId: string,
  userIds: readonly string[],
  currency: string,
): Promise<Purse[]> {
  const balance = sql`select quantity from ${holdings} where guild_id = ${guildId} and user_id = listed.id and asset = ${currency}`;
  return db
    .select({
      userId: sql<string>`listed.id`,
      version: sql<number>`version`,
      stamp: sql`stamp`.mapWith(Number),
      balance: sql`coalesce((${balance}), 0)`.mapWith(Number),
    })
    .from(sql`${listedUsers(userIds)}, lateral (${accountOfListed(guildId)} offset 0) as account`);
}

function accountOfListed(guildId: string): SQL {
  return sql`select version, stamp from ${accounts} where guild_id = ${guildId} and user_id = listed.id`;
}

/** In the order in which every commit takes them. */
export async function lockAccounts(tx: Db, guildId: string, userIds: readonly string[]): Promise<void> {
  await tx.$count(
    sql`${listedUsers(userIds.toSorted())}, lateral (${accountOfListed(guildId)} for no key update) as account`,
  );
}

/**
 * Call it before any account is locked. False if someone has enrolled meanwhile, or the server has changed: the
 * transaction may then hold an account out of order, and must be rolled back at once.
 */
export function enrolAll(tx: Db, server: Server, userIds: readonly string[], entropy: Entropy): Promise<boolean> {
  const blank = {
    ...server,
    version: 0,
    stamp: 0,
    holdings: Bundle.EMPTY,
    escrow: Bundle.EMPTY,
    everHeld: new Set<string>(),
    state: {},
  };
  return commitAll(
    tx,
    userIds.map((userId) => enrolmentOf({ ...blank, userId }, entropy).posting),
  );
}

/** Gives each account an operation. False if one has changed since it was read, or the server has. */
export function correctAll<Outcome extends Json>(
  tx: Db,
  { guildId, guildStamp, catalogVersion, now }: Server,
  { kind, intent, currency }: { kind: OperationKind<Outcome>; intent: string; currency: string },
  corrections: readonly Correction<Outcome>[],
): Promise<boolean> {
  const postings = corrections.map(({ purse, balance, outcome }): Posting => {
    const [spent, gained] = [Math.max(0, purse.balance - balance), Math.max(0, balance - purse.balance)];
    return {
      guildId,
      userId: purse.userId,
      guildStamp,
      stamps: stampsAfter(purse),
      key: `${kind.name}:${intent}`,
      operation: { number: purse.version + 1, kind: kind.name, catalogVersion, outcome, at: now },
      movements: [{ asset: currency, spent, gained, balance }],
      state: {},
    };
  });
  return commitAll(tx, postings);
}

async function commitAll(tx: Db, postings: readonly Posting[]): Promise<boolean> {
  return postings.length === 0 || !(await commit(tx, postings)).includes(false);
}
