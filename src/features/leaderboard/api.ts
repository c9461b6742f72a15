import type { Game } from '../../engine/game/game.ts';
import type { Hooks } from '../../engine/game/hooks.ts';
import type { Player } from '../../engine/game/player.ts';
import type { AccountId } from '../../engine/ledger/operation.ts';
import { type Board, type BoardChoice, chooseBoard } from './boards.ts';
import { type Ranking, rankingOf } from './ranking.ts';
import { boardLeaders } from './tables.ts';

export { type Board, type BoardChoice, boardsOf } from './boards.ts';
export { amongMembers } from './members.ts';
export { type Place, recount } from './ranking.ts';

export interface Leaderboard extends Ranking {
  readonly viewer: Player;
  readonly board: Board;
}

export async function leaderboardOf(game: Game, account: AccountId, choice?: BoardChoice): Promise<Leaderboard> {
  const viewer = await game.player(account);
  const board = chooseBoard(viewer.catalog, choice);
  return { viewer, board, ...(await rankingOf(game, viewer, board)) };
}

export const hooks: Hooks = {
  personalTables: [{ table: boardLeaders, users: [boardLeaders.userId] }],
};
