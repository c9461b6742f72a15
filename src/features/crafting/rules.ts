import type { Catalog } from '../../catalog/catalog.ts';
import { leadsToChance } from '../../catalog/chance.ts';
import type { Item, Thing } from '../../catalog/model.ts';
import type { Decision } from '../../engine/game/action.ts';
import type { Player } from '../../engine/game/player.ts';
import { fingerprintOf } from '../../engine/game/prices.ts';
import { requireInRange } from '../../engine/game/refusals.ts';
import { requireSlots } from '../../engine/game/slots.ts';
import { defineOperation } from '../../engine/ledger/operation.ts';
import type { BundleJson } from '../../kernel/bundle.ts';
import { Bundle } from '../../kernel/bundle.ts';
import { cachedFor } from '../../kernel/lazy.ts';
import { LIMITS } from '../../kernel/limits.ts';
import { defineRefusal } from '../../kernel/refusal.ts';

export type Crafted = {
  readonly item: string;
  readonly quantity: number;
  readonly paid: BundleJson;
  readonly isNew: boolean;
};

export type Craftable = Item & { readonly craft: Bundle };

export const craftOperation = defineOperation<Crafted>('craft', 'purchase');

export const cannotBeCrafted = defineRefusal<{ thing: Thing; catalog: Catalog }>('cannot-be-crafted');
/** The pressed button shows another cost than the item now has. */
export const craftingChanged = defineRefusal<{ thing: Craftable; player: Player }>('crafting-changed');

export function isCraftable(thing: Thing): thing is Craftable {
  return thing.kind === 'item' && !thing.retired && thing.craft !== undefined;
}

export const craftablesOf: (catalog: Catalog) => readonly Craftable[] = cachedFor(({ current }) =>
  current.items.filter(isCraftable),
);

/** `fingerprint` is that of the cost on the pressed button. `/craft` has none, and takes the cost as it is. */
export function decideCraft(player: Player, thing: Thing, quantity: number, fingerprint?: string): Decision<Crafted> {
  const { catalog, everHeld } = player;
  requireInRange(quantity, 1, LIMITS.holding);
  if (!isCraftable(thing)) throw cannotBeCrafted({ thing, catalog });
  if (fingerprint !== undefined && fingerprint !== fingerprintOf(thing.craft)) throw craftingChanged({ thing, player });
  const [cost, gain] = [thing.craft.times(quantity), Bundle.of(thing.id, quantity)];
  requireSlots(player, gain, cost);
  return {
    cost,
    gain,
    paidForBoxes: leadsToChance(catalog, thing.id, cost) ? cost : undefined,
    outcome: { item: thing.id, quantity, paid: cost.toJSON(), isNew: !everHeld.has(thing.id) },
  };
}
