import { commitmentFor } from '../game/luck.ts';
import type { Player } from '../game/player.ts';

/** Small print for the screens that come before an opening. */
export function commitmentLine(player: Player): string {
  return `-# Your draws are committed to \`${commitmentFor(player)}\` · /fair status`;
}
