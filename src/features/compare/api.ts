import type { Game } from '../../engine/game/game.ts';
import type { Player } from '../../engine/game/player.ts';
import { fingerprintOf } from '../../engine/game/prices.ts';
import type { AccountId } from '../../engine/ledger/operation.ts';
import { comparedWithSelf, nobodyToCompare, type Spare, type Swap, sparesFor, swapOf } from './rules.ts';

export { comparedWithSelf, nobodyToCompare, type Spare, type Swap } from './rules.ts';

export interface Comparison {
  readonly player: Player;
  readonly otherId: string;
  /** The other's spares that the player lacks. */
  readonly theirs: readonly Spare[];
  /** The reverse. */
  readonly yours: readonly Spare[];
  /** What an offer would start with. Absent when there are no spares. */
  readonly swap?: Swap;
}

/** It does not enrol the other. */
export async function compare(game: Game, account: AccountId, otherId: string): Promise<Comparison> {
  if (otherId === account.userId) throw comparedWithSelf();
  const [player, other] = await Promise.all([
    game.player(account),
    game.findPlayer({ guildId: account.guildId, userId: otherId }),
  ]);
  if (!other) throw nobodyToCompare({ userId: otherId });
  // A reseed between the two readings may have given the other a thing that the player's catalog cannot name.
  if (other.catalogVersion !== player.catalogVersion) return compare(game, account, otherId);

  const [theirs, yours] = [sparesFor(player, other), sparesFor(other, player)];
  return { player, otherId, theirs, yours, swap: theirs.length + yours.length > 0 ? swapOf(theirs, yours) : undefined };
}

export function fingerprintOfSwap({ offered, asked }: Swap): string {
  return fingerprintOf(offered, asked);
}
