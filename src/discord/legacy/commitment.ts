import { commitmentFor } from '../../engine/game/luck.ts';
import type { Player } from '../../engine/game/player.ts';

const LEAD = 'Your draws are committed to this hash. /fair status explains.';

/** Small print for the screens that come before an opening. A receipt gives the commitment that it stored. */
export function commitmentLine(player: Player, commitment = commitmentFor(player)): string {
  return `-# ${LEAD}\n-# \`${commitment}\``;
}

/** The same for a footer, which takes no markdown. */
export function commitmentFooter(player: Player): string {
  return `${LEAD}\n${commitmentFor(player)}`;
}
