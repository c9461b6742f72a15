import type { Actor, Player } from './player.ts';
import { outdated } from './refusals.ts';
import { defineStored } from './stored.ts';

/** The id of the interaction that last erased the account. */
export const storedErasedBy = defineStored<string | null>('erasedBy', null);

/**
 * An erasure deletes the keys that made old buttons act only once, so nothing older than it may act at all.
 * Discord's ids grow with time.
 */
export function requireNewerThanErasure({ originId }: Actor, player: Player): void {
  const erasedBy = storedErasedBy.read(player.state);
  if (erasedBy !== null && originId !== undefined && BigInt(originId) < BigInt(erasedBy)) throw outdated();
}

/** For a message that serves everyone for good. Only for an action that an erasure does not let happen again. */
export function withoutOrigin(actor: Actor): Actor {
  return { ...actor, originId: undefined };
}
