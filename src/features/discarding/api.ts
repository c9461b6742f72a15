import type { Thing } from '../../catalog/model.ts';
import type { Done } from '../../engine/game/action.ts';
import type { Game } from '../../engine/game/game.ts';
import { type Hooks, undoable } from '../../engine/game/hooks.ts';
import { findThing, type Pointer, thingAt } from '../../engine/game/lookup.ts';
import type { Actor, Player } from '../../engine/game/player.ts';
import { outdated } from '../../engine/game/refusals.ts';
import { canDiscard, type Discard, decideDiscard, discardOperation } from './rules.ts';

export { canDiscard, type Discard, discardOperation, stackChanged } from './rules.ts';

export async function previewDiscard(
  game: Game,
  actor: Actor,
  { item }: { item: Pointer },
): Promise<{ player: Player; thing: Thing }> {
  const player = await game.player(actor);
  const thing = findThing(player.catalog, item, 'item');
  if (!canDiscard(player, thing)) throw outdated();
  return { player, thing };
}

/** `thing` is a ref. `version` is the account's at the preview, so that a second press spares a stack won since. */
export function discard(
  game: Game,
  actor: Actor,
  { version, quantity, thing }: { version: number; quantity: number; thing: string },
): Promise<Done<Discard>> {
  return game.act(actor, {
    kind: discardOperation,
    intent: `at-${version}:${thing}`,
    decide: (player) => decideDiscard(player, thingAt(player.catalog, thing), quantity),
  });
}

export const hooks: Hooks = {
  undoable: [undoable(discardOperation)],
};
