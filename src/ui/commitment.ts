import { commitmentFor } from '../game/luck.ts';
import type { Player } from '../game/player.ts';

/** Small print for the screens that come before an opening. A receipt gives the commitment that it stored. */
export function commitmentLine(player: Player, commitment = commitmentFor(player)): string {
  return `-# Your draws are committed to \`${commitment}\` · /fair status`;
}
