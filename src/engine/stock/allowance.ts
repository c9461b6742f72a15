import type { Day } from '../../kernel/calendar.ts';
import type { JsonObject } from '../../kernel/json.ts';
import type { Player } from '../game/player.ts';
import { defineStored } from '../game/stored.ts';
import { countedSince, isRunning, keyOf, type Offer, type Purchase } from './offer.ts';

type Count = { readonly offer: string; readonly since: Day; readonly bought: number };

/** What the player has bought of things with a `limit`. Erasing a player must keep it, or limits would start again. */
export const storedLimitCounts = defineStored<readonly Count[]>('limitCounts', []);

/** How many more the offer's `limit` lets this player buy: infinite when it has none. */
export function allowanceOf(player: Player, offer: Offer): number {
  const { limit } = offer.terms;
  return limit === undefined ? Number.POSITIVE_INFINITY : Math.max(0, limit - countOf(player, offer).bought);
}

/** Takes each offer at most once. */
export function withPurchasesCounted(player: Player, purchases: readonly Purchase[]): JsonObject {
  const counts = purchases
    .filter(({ offer }) => offer.terms.limit !== undefined)
    .map(({ offer, quantity }) => {
      const count = countOf(player, offer);
      return { ...count, bought: count.bought + quantity };
    });
  if (counts.length === 0) return {};
  const others = storedLimitCounts.read(player.state).filter((old) => !counts.some(({ offer }) => offer === old.offer));
  return storedLimitCounts.write([...others, ...counts]);
}

function countOf(player: Player, offer: Offer): Count {
  const [key, since] = [keyOf(offer), countedSince(player, offer)];
  const running = storedLimitCounts
    .read(player.state)
    .find((count) => count.offer === key && isRunning(player, offer, count.since));
  return running ?? { offer: key, since, bought: 0 };
}
