import { LRUCache } from 'lru-cache';
import type { Game } from '../../engine/game/game.ts';
import type { Player, Server } from '../../engine/game/player.ts';
import { cachedFor } from '../../kernel/lazy.ts';
import type { Db } from '../../platform/db/database.ts';
import { dealStanding, topDeals } from '../deal/api.ts';
import type { Board, HoldingsBoard } from './boards.ts';
import { isSmall, MOST_LEADERS, rankAmong, readStandings, type Standings, scoreOf } from './standings.ts';

export interface Place {
  readonly userId: string;
  readonly rank: number;
  readonly score: number;
}

export interface Ranking {
  readonly leaders: readonly Place[];
  /** The viewer's place, if they have one. */
  readonly own: Place | undefined;
  /** When the leaders were counted, if that was not for this request. */
  readonly countedAt?: Date;
  /** The count is old enough for a `recount`, which no player should have to wait for. */
  readonly isStale?: boolean;
}

interface Count extends Standings {
  readonly at: Date;
}

const RECOUNT_AFTER_MS = 60_000;
const DISCARD_AFTER_MS = 15 * 60_000;
/** About 8 MB. A leader takes the room of ten scores. */
const MOST_KEPT_SCORES = 1_000_000;

const countsOf = cachedFor(
  (_db: Db) =>
    new LRUCache<string, Count, () => Promise<Count>>({
      maxSize: MOST_KEPT_SCORES,
      sizeCalculation: ({ scores }) => Math.min(scores.length + 10 * MOST_LEADERS, MOST_KEPT_SCORES),
      ignoreFetchAbort: true,
      noDeleteOnFetchRejection: true,
      fetchMethod: (_key, _stale, { context }) => context(),
    }),
);

export function forgetCounts(db: Db, guildId: string): void {
  const counts = countsOf(db);
  for (const key of [...counts.keys()]) if (key.startsWith(`${guildId}:`)) counts.delete(key);
}

export function rankingOf(game: Game, viewer: Player, board: Board): Promise<Ranking> {
  return board.kind === 'deal' ? rankDeals(game, viewer, board.currency) : rankHoldings(game, viewer, board);
}

/** Replaces a board's kept count. Deals are read afresh every time, and have none. */
export async function recount({ db }: Game, server: Server, board: Board): Promise<void> {
  if (board.kind !== 'deal') await countAndKeep(db, server, board);
}

async function rankDeals({ db }: Game, viewer: Player, currency: string): Promise<Ranking> {
  const best = await topDeals(db, viewer.guildId, currency, { most: MOST_LEADERS });
  const leaders = placed(best.map(({ userId, payout }) => ({ userId, score: payout })));
  const own = await dealStanding(db, viewer, currency);
  return { leaders, own: own && { userId: own.userId, rank: own.rank, score: own.payout } };
}

/** Only a large server's count is kept. */
async function rankHoldings({ db }: Game, viewer: Player, board: HoldingsBoard): Promise<Ranking> {
  const { guildId, userId, now } = viewer;
  const ageOf = ({ at }: Count): number => now.getTime() - at.getTime();

  const last = countsOf(db).get(keyOf(viewer, board), { allowStale: true });
  const kept = last && ageOf(last) < DISCARD_AFTER_MS ? last : undefined;
  const standings = kept ?? (await ((await isSmall(db, guildId)) ? count : countAndKeep)(db, viewer, board));
  const leaders = placed(standings.leaders);
  const score = scoreOf(viewer, board.measure);
  const unlisted = score > 0 ? { userId, score, rank: rankAmong(standings.scores, score) } : undefined;
  return {
    leaders,
    own: leaders.find((leader) => leader.userId === userId) ?? unlisted,
    countedAt: kept?.at,
    isStale: kept && ageOf(kept) >= RECOUNT_AFTER_MS,
  };
}

function keyOf({ guildId, catalogVersion }: Server, board: Board): string {
  return `${guildId}:${catalogVersion}:${board.id}`;
}

async function count(db: Db, { guildId, now }: Server, { measure }: HoldingsBoard): Promise<Count> {
  return { ...(await readStandings(db, guildId, measure)), at: now };
}

/** Requests that come together share one count. */
function countAndKeep(db: Db, server: Server, board: HoldingsBoard): Promise<Count> {
  return countsOf(db).forceFetch(keyOf(server, board), { context: () => count(db, server, board), forceRefresh: true });
}

function placed(highestFirst: Standings['leaders']): Place[] {
  const scores = highestFirst.map(({ score }) => score);
  return highestFirst.map((leader) => ({ ...leader, rank: rankAmong(scores, leader.score) }));
}
