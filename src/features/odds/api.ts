import type { Game } from '../../engine/game/game.ts';
import { findNamed, type Pointer, thingAt } from '../../engine/game/lookup.ts';
import type { Player } from '../../engine/game/player.ts';
import { outdated } from '../../engine/game/refusals.ts';
import type { AccountId } from '../../engine/ledger/operation.ts';
import { type BoxOdds, boxesKnownTo, oddsFor } from './rules.ts';

export { type BoxOdds, boxesKnownTo, type PityProgress, type PrizeOdds, type RarityOdds } from './rules.ts';

export async function oddsOf(game: Game, account: AccountId, box: Pointer): Promise<{ player: Player; odds: BoxOdds }> {
  const player = await game.player(account);
  const found = 'ref' in box ? thingAt(player.catalog, box.ref) : findNamed(box.typed, boxesKnownTo(player), 'box');
  if (found.kind !== 'box') throw outdated();
  return { player, odds: await game.turns.take(player.guildId, () => oddsFor(player, found)) };
}
