import type { Done } from '../../engine/game/action.ts';
import type { Game } from '../../engine/game/game.ts';
import type { Hooks } from '../../engine/game/hooks.ts';
import { undoable } from '../../engine/game/hooks.ts';
import type { Pointer } from '../../engine/game/lookup.ts';
import { findThing, thingAt } from '../../engine/game/lookup.ts';
import type { Actor, Player } from '../../engine/game/player.ts';
import { type Craftable, type Crafted, cannotBeCrafted, craftOperation, decideCraft, isCraftable } from './rules.ts';

export {
  type Craftable,
  type Crafted,
  cannotBeCrafted,
  craftablesOf,
  craftingChanged,
  craftOperation,
  decideCraft,
  isCraftable,
} from './rules.ts';

/** `thing` is an item's ref. */
export async function craftOffer(
  game: Game,
  actor: Actor,
  { thing }: { thing: string },
): Promise<{ player: Player; item: Craftable }> {
  const player = await game.player(actor);
  const item = thingAt(player.catalog, thing);
  if (!isCraftable(item)) throw cannotBeCrafted({ thing: item, catalog: player.catalog });
  return { player, item };
}

/** At whatever the item costs now. */
export function craft(
  game: Game,
  actor: Actor,
  { item, quantity }: { item: Pointer; quantity: number },
): Promise<Done<Crafted>> {
  return game.act(actor, {
    kind: craftOperation,
    decide: (player) => decideCraft(player, findThing(player.catalog, item, 'item'), quantity),
  });
}

/** One, at the cost that was shown. `version` is the account's at that time, so that a double click crafts once. */
export function craftShown(
  game: Game,
  actor: Actor,
  { version, fingerprint, thing }: { version: number; fingerprint: string; thing: string },
): Promise<Done<Crafted>> {
  return game.act(actor, {
    kind: craftOperation,
    intent: `at-${version}:${thing}`,
    decide: (player) => decideCraft(player, thingAt(player.catalog, thing), 1, fingerprint),
  });
}

export const hooks: Hooks = {
  undoable: [undoable(craftOperation)],
};
