import { and, eq, isNotNull, isNull, type SQL } from 'drizzle-orm';
import { guilds } from '../../catalog/tables.ts';
import { type Db, isAmong } from '../../platform/db/database.ts';
import { accounts } from '../ledger/tables.ts';

export interface StoredServer {
  readonly guildId: string;
  readonly players: number;
  /** When the bot was first seen not to be in it. */
  readonly leftAt: Date | null;
}

export interface Membership {
  readonly joined?: readonly string[];
  readonly left?: readonly string[];
}

export function storedServers(db: Db, { onlyLeft }: { onlyLeft: boolean }): Promise<StoredServer[]> {
  const { guildId, leftAt } = guilds;
  return db
    .select({ guildId, players: db.$count(accounts, eq(accounts.guildId, guildId)), leftAt })
    .from(guilds)
    .where(onlyLeft ? isNotNull(leftAt) : undefined)
    .orderBy(guildId);
}

/** The ids of the stored servers that are not marked as left. */
export async function unmarkedServers(db: Db): Promise<string[]> {
  const rows = await db.select({ guildId: guilds.guildId }).from(guilds).where(isNull(guilds.leftAt));
  return rows.map(({ guildId }) => guildId);
}

/** A server that is already marked keeps its date. */
export async function markMembership(db: Db, { joined = [], left = [] }: Membership, at: Date): Promise<void> {
  const mark = (leftAt: Date | null, which: SQL | undefined): Promise<unknown> =>
    db.update(guilds).set({ leftAt }).where(which);
  if (joined.length > 0) await mark(null, and(isAmong(guilds.guildId, joined), isNotNull(guilds.leftAt)));
  if (left.length > 0) await mark(at, and(isAmong(guilds.guildId, left), isNull(guilds.leftAt)));
}
