import type { Game } from '../../engine/game/game.ts';
import type { Player } from '../../engine/game/player.ts';
import type { AccountId } from '../../engine/ledger/operation.ts';

/** The player, and which of the optional parts their shop has. */
export interface Tour {
  readonly player: Player;
  readonly hasDaily: boolean;
  readonly hasDeals: boolean;
}

export async function tourFor(game: Game, account: AccountId): Promise<Tour> {
  const player = await game.player(account);
  const { daily, deals } = player.catalog.current;
  return { player, hasDaily: !daily.isEmpty, hasDeals: deals.length > 0 };
}
