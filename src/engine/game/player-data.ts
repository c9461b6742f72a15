import type { JsonObject } from '../../kernel/json.ts';
import { commitmentOf } from '../../kernel/random/commitment.ts';
import type { Game } from './game.ts';
import { luckOf } from './luck.ts';
import type { Player } from './player.ts';

export interface Exporter {
  /** Keys that a feature adds to a player's exported data. Nothing is exported unless it is listed. */
  exportData?(player: Player, game: Game): JsonObject | Promise<JsonObject>;
}

export async function playerData(game: Game, player: Player, exporters: readonly Exporter[]): Promise<JsonObject> {
  const { secret, seed, counter } = luckOf(player);
  const data: JsonObject = {
    guild: player.guildId,
    user: player.userId,
    holdings: player.catalog.written(player.holdings),
    fairness: { commitment: commitmentOf(secret), seed, counter },
  };
  for (const exporter of exporters) Object.assign(data, await exporter.exportData?.(player, game));
  return data;
}
