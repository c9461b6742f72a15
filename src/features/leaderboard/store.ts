import { and, desc, eq, inArray, lte, type SQL, sql } from 'drizzle-orm';
import type { Server } from '../../engine/game/player.ts';
import { accounts, operations } from '../../engine/ledger/tables.ts';
import { holdServer } from '../../engine/servers/purge.ts';
import type { Db } from '../../platform/db/database.ts';
import type { HoldingsBoard } from './boards.ts';
import { rankAmong, type Scored, type Standings } from './standings.ts';
import { boardLeaders, boardScores } from './tables.ts';

export interface KeptCount {
  /** Highest first. */
  readonly leaders: readonly Scored[];
  /** Of the score that was asked about. */
  readonly rank: number;
  readonly countedAt: Date;
}

type Page = Pick<typeof boardScores.$inferSelect, 'lowest' | 'ahead' | 'scores'>;

const SCORES_IN_A_PAGE = 500;

function rowsOf(table: typeof boardLeaders | typeof boardScores, guildId: string, board: string): SQL | undefined {
  return and(eq(table.guildId, guildId), eq(table.board, board));
}

/** Costs the same on a server of any size. A reseed can change what any board counts, except a currency's. */
export async function findCount(
  db: Db,
  { guildId, catalogVersion }: Server,
  board: HoldingsBoard,
  score: number,
): Promise<KeptCount | undefined> {
  const [found] = await db
    .select({
      page: boardScores,
      leaders: sql<Scored[] | null>`(
        select json_agg(json_build_object('userId', user_id, 'score', score) order by score desc, user_id)
        from ${boardLeaders} where ${rowsOf(boardLeaders, guildId, board.id)})`,
    })
    .from(boardScores)
    .where(and(rowsOf(boardScores, guildId, board.id), lte(boardScores.lowest, Math.max(score, 0))))
    .orderBy(desc(boardScores.lowest))
    .limit(1);
  if (!found || (board.kind !== 'currency' && found.page.catalogVersion !== catalogVersion)) return undefined;
  const { ahead, scores, countedAt } = found.page;
  return { leaders: found.leaders ?? [], rank: ahead + rankAmong(scores, score), countedAt };
}

/** Replaces the board's count, and returns it without any leader who was erased while it was made. */
export async function keepCount(db: Db, server: Server, board: string, standings: Standings): Promise<Standings> {
  const { guildId, catalogVersion, now: countedAt } = server;
  return db.transaction(async (tx) => {
    const isPurged = !(await holdServer(tx, guildId));
    // Two processes may have counted at once.
    await tx.execute(sql`select pg_advisory_xact_lock(hashtext(${guildId}), hashtext(${board}))`);
    const leaders = await notErased(tx, guildId, standings.leaders);
    if (isPurged) return { ...standings, leaders };
    for (const table of [boardLeaders, boardScores]) await tx.delete(table).where(rowsOf(table, guildId, board));
    const pages = pagesOf(standings.scores).map((page) => ({ guildId, board, catalogVersion, countedAt, ...page }));
    await tx.insert(boardScores).values(pages);
    if (leaders.length > 0) await tx.insert(boardLeaders).values(leaders.map((each) => ({ guildId, board, ...each })));
    return { ...standings, leaders };
  });
}

/** An erasure deletes earlier operations. It locks the account too, so it is either seen here or sees the new rows. */
async function notErased(tx: Db, guildId: string, leaders: Standings['leaders']): Promise<Standings['leaders']> {
  const userIds = leaders.map(({ userId }) => userId);
  await tx
    .select({ userId: accounts.userId })
    .from(accounts)
    .where(and(eq(accounts.guildId, guildId), inArray(accounts.userId, userIds)))
    .orderBy(accounts.userId)
    .for('share');
  const remaining = await tx
    .select({ userId: sql<string>`"userId"` })
    .from(sql`json_to_recordset(${JSON.stringify(leaders)}::text::json) as leader("userId" text, version integer)`)
    .where(
      sql`(select true from ${operations} where guild_id = ${guildId} and user_id = "userId" and number = version)`,
    );
  return leaders.filter((leader) => remaining.some(({ userId }) => userId === leader.userId));
}

/** A page of nothing but the score that ended the one before it would never be read, and is left out. */
function pagesOf(highestFirst: Float64Array): Page[] {
  const pages: Page[] = [];
  for (let ahead = 0; ahead <= highestFirst.length; ahead += SCORES_IN_A_PAGE) {
    const scores = [...highestFirst.subarray(ahead, ahead + SCORES_IN_A_PAGE)];
    const lowest = scores[SCORES_IN_A_PAGE - 1] ?? 0;
    if (lowest !== pages.at(-1)?.lowest) pages.push({ lowest, ahead, scores });
  }
  return pages;
}
