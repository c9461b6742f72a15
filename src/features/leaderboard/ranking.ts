import type { Game } from '../../engine/game/game.ts';
import type { Player, Server } from '../../engine/game/player.ts';
import { holderAt } from '../../engine/ledger/scan.ts';
import type { BundleEntry } from '../../kernel/bundle.ts';
import { cachedFor } from '../../kernel/lazy.ts';
import { SharedRuns } from '../../platform/shared-runs.ts';
import { dealStanding, topDeals } from '../deal/api.ts';
import type { Board, HoldingsBoard } from './boards.ts';
import { countStandings, MOST_LEADERS, rankAmong, type Scored, type Standings, scoreOf } from './standings.ts';
import { findCount, keepCount } from './store.ts';

export interface Place extends Scored {
  readonly rank: number;
}

export interface Ranking {
  readonly leaders: readonly Place[];
  /** The viewer's place, if they have one. */
  readonly own: Place | undefined;
  /** When the leaders were counted, if that was not for this request. */
  readonly countedAt?: Date;
  /** The count is old enough for a `recount`, which no player should have to wait for. */
  readonly isStale?: boolean;
  /** It is so old that the viewer should be shown that recount. */
  readonly isOutdated?: boolean;
}

const STALE_AFTER_MS = 60_000;
const OUTDATED_AFTER_MS = 15 * 60_000;
/** Up to this many holdings, a server is ranked afresh on every request. */
const MOST_HOLDINGS_WHEN_SMALL = 20_000;

const countsOf = cachedFor((_game: Game) => new SharedRuns<Standings>());

export function rankingOf(game: Game, viewer: Player, board: Board): Promise<Ranking> {
  return board.kind === 'deal' ? rankDeals(game, viewer, board.currency) : rankHoldings(game, viewer, board);
}

/** Replaces a board's kept count. Deals are read afresh every time, and have none. */
export async function recount(game: Game, server: Server, board: Board): Promise<void> {
  if (board.kind !== 'deal') await count(game, server, board, { isKept: true });
}

async function rankDeals({ db, turns }: Game, viewer: Player, currency: string): Promise<Ranking> {
  const best = await topDeals(db, viewer.guildId, currency, { most: MOST_LEADERS });
  const leaders = placed(best.map(({ userId, payout }) => ({ userId, score: payout })));
  const own = await turns.take(viewer.guildId, () => dealStanding(db, viewer, currency));
  return { leaders, own: own && { userId: own.userId, rank: own.rank, score: own.payout } };
}

async function rankHoldings(game: Game, viewer: Player, board: HoldingsBoard): Promise<Ranking> {
  const { guildId, userId, now, holdings, everHeld } = viewer;
  const score = scoreOf(
    [...everHeld].map((id): BundleEntry => [id, holdings.get(id)]),
    board.measure,
  );
  const rankingWith = (highestFirst: readonly Scored[], rank: number): Ranking => {
    const leaders = placed(highestFirst);
    const unlisted = score > 0 ? { userId, score, rank } : undefined;
    return { leaders, own: leaders.find((leader) => leader.userId === userId) ?? unlisted };
  };

  const kept = await findCount(game.db, viewer, board, score);
  if (kept) {
    const { leaders, rank, countedAt } = kept;
    // A count from the future was made under a wrong clock.
    const ageMs = Math.abs(now.getTime() - countedAt.getTime());
    const [isStale, isOutdated] = [ageMs >= STALE_AFTER_MS, ageMs >= OUTDATED_AFTER_MS];
    return { ...rankingWith(leaders, rank), countedAt, isStale, isOutdated };
  }
  const beyondSmall = await game.turns.take(guildId, () => holderAt(game.db, guildId, '', MOST_HOLDINGS_WHEN_SMALL));
  const { leaders, scores } = await count(game, viewer, board, { isKept: beyondSmall !== undefined });
  return rankingWith(leaders, rankAmong(scores, score));
}

function count(game: Game, server: Server, board: HoldingsBoard, { isKept }: { isKept: boolean }): Promise<Standings> {
  const { guildId, catalogVersion } = server;
  return countsOf(game).run(`${guildId}:${catalogVersion}:${board.id}`, async () => {
    const standings = await countStandings(game, guildId, board.measure);
    return isKept ? game.turns.take(guildId, () => keepCount(game.db, server, board.id, standings)) : standings;
  });
}

function placed(highestFirst: readonly Scored[]): Place[] {
  const scores = highestFirst.map(({ score }) => score);
  return highestFirst.map(({ userId, score }) => ({ userId, score, rank: rankAmong(scores, score) }));
}
