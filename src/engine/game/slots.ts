import { Bundle } from '../../kernel/bundle.ts';
import { defineRefusal } from '../../kernel/refusal.ts';
import { perksOf } from './perks.ts';
import type { Player } from './player.ts';

export interface Slots {
  /** How many different items are held, in escrow too. Prizes can take it past `total`. */
  readonly used: number;
  readonly total: number;
}

/** The facts are the slots as they would have been afterwards. */
export const noRoom = defineRefusal<Slots & { userId: string }>('no-room');

/** `undefined` where the catalog sets no limit. */
export function slotsOf(player: Player): Slots | undefined {
  const { catalog, holdings, escrow } = player;
  if (catalog.current.slots === undefined) return undefined;
  const used = holdings.plus(escrow).ids.filter((id) => catalog.get(id).kind === 'item').length;
  return { used, total: catalog.current.slots + perksOf(player).slots };
}

/**
 * The slots after an exchange, when it does not fit. More of an item already held always fits, and slots that
 * the exchange itself frees or adds are counted.
 */
export function overflowOf(player: Player, gain: Bundle, cost: Bundle = Bundle.EMPTY): Slots | undefined {
  const { catalog, holdings, escrow } = player;
  if (catalog.current.slots === undefined) return undefined;
  const takesSlot = (id: string): boolean => catalog.get(id).kind === 'item' && holdings.get(id) + escrow.get(id) === 0;
  if (!gain.ids.some(takesSlot)) return undefined;
  const after = slotsOf({ ...player, holdings: holdings.beyond(cost).plus(gain) });
  return after && after.used > after.total ? after : undefined;
}

/** For purchases and trades. An opening is never refused for room. */
export function requireSlots(player: Player, gain: Bundle, cost: Bundle = Bundle.EMPTY): void {
  const overflow = overflowOf(player, gain, cost);
  if (overflow) throw noRoom({ ...overflow, userId: player.userId });
}
