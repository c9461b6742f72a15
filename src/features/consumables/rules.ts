import type { Item, ItemUse, Thing } from '../../catalog/model.ts';
import type { Decision } from '../../engine/game/action.ts';
import { extendTimedPerk } from '../../engine/game/perks.ts';
import type { Player } from '../../engine/game/player.ts';
import { type Fallback, receive } from '../../engine/game/receiving.ts';
import { requireInRange } from '../../engine/game/refusals.ts';
import { defineOperation } from '../../engine/ledger/operation.ts';
import { Bundle, type BundleJson } from '../../kernel/bundle.ts';
import type { Addition } from './grant-rules.ts';
import { notUsable, oneIsEnough, roleAlreadyHeld, tooFewToUse } from './refusals.ts';

export type Consumable = Item & { readonly use: ItemUse };

export type Use = {
  readonly item: string;
  readonly quantity: number;
  readonly gain: BundleJson;
  readonly fallbacks: readonly Fallback[];
  readonly perksUntil: string | null;
  /** `hours: null` is for good. A role that was `alreadyHeld` is neither given nor taken away. */
  readonly role: { readonly id: string; readonly hours: number | null; readonly alreadyHeld: boolean } | null;
};

export const useOperation = defineOperation<Use>('use', 'purchase');
/** Items given back because Discord refused their role. */
export const returnOperation = defineOperation<{ readonly items: BundleJson }>('use-returned', 'none');

export const MOST_USED = 10_000;

export function isConsumable(thing: Thing): thing is Consumable {
  return thing.kind === 'item' && thing.use !== undefined;
}

export function requireUsable(player: Player, thing: Thing, quantity: number): asserts thing is Consumable {
  requireInRange(quantity, 1, MOST_USED);
  if (!isConsumable(thing)) throw notUsable({ thing });
  const held = player.holdings.get(thing.id);
  if (held < quantity) throw tooFewToUse({ item: thing, held });
  if (quantity > 1 && isUsefulOnce(thing)) throw oneIsEnough({ item: thing });
}

/** How many of a thing are worth using in one go, just after one has been. */
export function mostUsable({ holdings }: Player, thing: Thing): number {
  return isConsumable(thing) && !isUsefulOnce(thing) ? Math.min(MOST_USED, holdings.get(thing.id)) : 0;
}

function isUsefulOnce(item: Consumable): boolean {
  return givesOnlyRole(item) && item.use.hours === undefined;
}

/** `ownsRole`: the player has the item's role with no end that the bot knows of. Like a prize, a gain needs no room. */
export function consume(player: Player, item: Consumable, quantity: number, ownsRole: boolean): Decision<Use> {
  const { give, perks, role } = item.use;
  if (role && ownsRole && givesOnlyRole(item)) throw roleAlreadyHeld({ item, roleId: role });
  const hours = item.use.hours === undefined ? null : item.use.hours * quantity;
  const cost = Bundle.of(item.id, quantity);
  const { gain, fallbacks } = receive(player, give.times(quantity), cost);
  const timed = perks && hours !== null ? extendTimedPerk(player, item, hours) : undefined;
  return {
    cost,
    gain,
    state: timed?.state,
    outcome: {
      item: item.id,
      quantity,
      gain: gain.toJSON(),
      fallbacks,
      perksUntil: timed?.until.toISOString() ?? null,
      role: role ? { id: role, hours, alreadyHeld: ownsRole } : null,
    },
  };
}

/** What the use that `player` is about to commit leaves the bot owing. */
export function additionOf(player: Player, item: Consumable, { role, quantity }: Use): Addition | undefined {
  if (!role || role.alreadyHeld) return undefined;
  const { guildId, userId, version } = player;
  const returnable: BundleJson | null = givesOnlyRole(item) ? [[item.id, quantity]] : null;
  return { guildId, userId, roleId: role.id, operation: version + 1, hours: role.hours, returnable };
}

function givesOnlyRole({ use }: Consumable): boolean {
  return use.role !== undefined && use.give.isEmpty && !use.perks;
}
