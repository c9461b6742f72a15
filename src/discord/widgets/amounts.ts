import { LONGEST_BUNDLE, quantityText } from '../../catalog/amounts/text.ts';
import type { Player } from '../../engine/game/player.ts';
import { escaped, joined, type Text } from '../../messages/text.ts';
import { say } from './messages.ts';

export { bundleText, costText, figureText, pricesText, quantityText } from '../../catalog/amounts/text.ts';

/** The first currency, and any other that the player has. */
export function balanceText({ catalog, holdings }: Player): Text {
  const shown = catalog.current.currencies.filter(({ id }, index) => index === 0 || holdings.get(id) > 0);
  const parts = shown.map(({ id }) => quantityText(catalog, id, holdings.get(id)));
  return escaped(joined(parts, ' · ', LONGEST_BUNDLE));
}

export function balanceLine(player: Player): Text {
  return say.balance({ balance: balanceText(player) });
}
