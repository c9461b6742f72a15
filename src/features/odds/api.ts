import type { Game } from '../../engine/game/game.ts';
import { findNamed, type Pointer, thingAt } from '../../engine/game/lookup.ts';
import type { Player } from '../../engine/game/player.ts';
import { outdated } from '../../engine/game/refusals.ts';
import type { AccountId } from '../../engine/ledger/operation.ts';
import { longRunSharesInSteps } from '../../rules/drops/long-run.ts';
import { type BoxOdds, boxesKnownTo, oddsFor } from './rules.ts';

export {
  type BoxOdds,
  boxesKnownTo,
  type PityProgress,
  type PrizeOdds,
  type RarityOdds,
  type SlotOdds,
} from './rules.ts';

export async function oddsOf(game: Game, account: AccountId, box: Pointer): Promise<{ player: Player; odds: BoxOdds }> {
  const player = await game.player(account);
  const found = 'ref' in box ? thingAt(player.catalog, box.ref) : findNamed(box.typed, boxesKnownTo(player), 'box');
  if (found.kind !== 'box') throw outdated();
  for (const slot of found.slots) await game.turns.inSlices(player.guildId, longRunSharesInSteps(slot.outline()));
  // In one piece, so that a server's players cannot have many lists of 50,000 prizes half made at once.
  return { player, odds: await game.turns.take(player.guildId, () => oddsFor(player, found)) };
}
