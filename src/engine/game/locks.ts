import type { Thing } from '../../catalog/model.ts';
import type { Bundle } from '../../kernel/bundle.ts';
import type { JsonObject } from '../../kernel/json.ts';
import { cachedFor } from '../../kernel/lazy.ts';
import { defineRefusal } from '../../kernel/refusal.ts';
import type { Player } from './player.ts';
import { defineStored } from './stored.ts';

export const itemLocked = defineRefusal<{ thing: Thing }>('item-locked');

const storedLocks = defineStored<readonly string[]>('locks', []);

/** The ids of the items that the player has locked. A lock covers the whole stack. */
export const locksOf: (player: Player) => ReadonlySet<string> = cachedFor(
  (player) => new Set(storedLocks.read(player.state)),
);

export function withLock(player: Player, id: string, locked: boolean): JsonObject {
  const others = [...locksOf(player)].filter((each) => each !== id);
  return storedLocks.write(locked ? [...others, id] : others);
}

/** `planOf` asks this of every cost, so no feature can spend a locked item by forgetting to. */
export function requireUnlocked(player: Player, cost: Bundle): void {
  const id = cost.ids.find((each) => locksOf(player).has(each));
  if (id !== undefined) throw itemLocked({ thing: player.catalog.get(id) });
}

/** Whether the player holds all of a cost, with none of it locked. */
export function canPay(player: Player, cost: Bundle): boolean {
  return player.holdings.covers(cost) && !cost.ids.some((id) => locksOf(player).has(id));
}
