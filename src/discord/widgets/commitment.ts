import { commitmentFor } from '../../engine/game/luck.ts';
import type { Player } from '../../engine/game/player.ts';
import { code, lines, smallPrint, type Text } from '../../messages/text.ts';
import { say } from './messages.ts';

/** Small print for the screens that come before an opening. A receipt gives the commitment that it stored. */
export function commitmentLine(player: Player, commitment = commitmentFor(player)): Text {
  return lines(smallPrint(say.committed()), smallPrint(code(commitment)));
}
