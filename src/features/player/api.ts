import { enrolmentOperation } from '../../engine/game/enrolment.ts';
import type { Game } from '../../engine/game/game.ts';
import type { Hooks } from '../../engine/game/hooks.ts';
import { luckOf } from '../../engine/game/luck.ts';
import type { Player, Server } from '../../engine/game/player.ts';
import type { AccountId } from '../../engine/ledger/operation.ts';
import { outbox } from '../../engine/outbox/tables.ts';
import type { JsonObject } from '../../kernel/json.ts';
import { commitmentOf } from '../../kernel/random/commitment.ts';

export { enrolmentOperation };

/** The player as they are now. First contact enrols them. */
export function playerOf(game: Game, account: AccountId): Promise<Player> {
  return game.player(account);
}

/** The shop as it is now. It enrols nobody. */
export function serverOf(game: Game, { guildId }: Pick<AccountId, 'guildId'>): Promise<Server> {
  return game.server(guildId);
}

/** Looks without enrolling: `undefined` for someone who has never played. */
export function findPlayer(game: Game, account: AccountId): Promise<Player | undefined> {
  return game.findPlayer(account);
}

/** What the player has now, with each feature's part of it. */
export async function playerData(game: Game, player: Player): Promise<JsonObject> {
  const { secret, seed, counter } = luckOf(player);
  const data: JsonObject = {
    guild: player.guildId,
    user: player.userId,
    holdings: player.catalog.written(player.holdings),
    fairness: { commitment: commitmentOf(secret), seed, counter },
  };
  for (const { exportData } of game.hooks) Object.assign(data, await exportData?.(player, game));
  return data;
}

export const hooks: Hooks = { personalTables: [{ table: outbox, users: [outbox.userId] }] };
