import type { Game } from '../../engine/game/game.ts';
import type { Actor, Player } from '../../engine/game/player.ts';
import { isAdmin, type Rights } from '../admin/api.ts';

/** Who reads the help, which decides what it lists. */
export interface Reader {
  readonly player: Player;
  readonly isAdmin: boolean;
}

export async function readerOf(game: Game, actor: Actor, rights: Rights): Promise<Reader> {
  return { isAdmin: await isAdmin(game, actor, rights), player: await game.player(actor) };
}
