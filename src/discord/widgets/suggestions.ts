import type { Catalog } from '../../catalog/catalog.ts';
import type { Named } from '../../engine/game/lookup.ts';
import type { Player } from '../../engine/game/player.ts';
import type { WayToPay } from '../../engine/game/ways-to-pay.ts';
import { bestMatches } from '../../kernel/names.ts';
import { joined, type Text } from '../../messages/text.ts';
import type { Suggestion } from '../options.ts';
import { DISCORD } from '../screens/limits.ts';
import { pricesText } from './amounts.ts';
import { say } from './messages.ts';

export function suggestNamed<T extends Named>(
  typed: string,
  among: Iterable<T>,
  note: (named: T) => Text = () => '',
): Suggestion[] {
  return bestMatches(typed, among, DISCORD.choices).map((named) => ({
    name: joined([named.name, note(named)], ' · '),
    value: named.id,
  }));
}

/** A suggestion's note of how many the player holds. */
export function heldNote({ holdings }: Player, { id }: Pick<Named, 'id'>): Text {
  return say.youHave({ count: holdings.get(id) });
}

export function suggestWaysToPay(typed: string, catalog: Catalog, ways: readonly WayToPay[]): Suggestion[] {
  return suggestNamed(typed, ways, ({ price }) => pricesText(catalog, [price]));
}
