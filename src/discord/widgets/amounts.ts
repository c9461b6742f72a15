import { LONGEST_BUNDLE, quantityText } from '../../catalog/amounts/text.ts';
import type { Player } from '../../engine/game/player.ts';
import { escaped, joined, type Text } from '../../messages/text.ts';
import type { Viewing } from '../operation-view.ts';
import { say } from './messages.ts';

export { bundleText, costText, figureText, pricesText, quantityText } from '../../catalog/amounts/text.ts';

/** The first currency, and any other that the player has. */
export function balanceText({ catalog, holdings }: Pick<Player, 'catalog' | 'holdings'>): Text {
  const shown = catalog.current.currencies.filter(({ id }, index) => index === 0 || holdings.get(id) > 0);
  const parts = shown.map(({ id }) => quantityText(catalog, id, holdings.get(id)));
  return escaped(joined(parts, ' · ', LONGEST_BUNDLE));
}

export function balanceLine(player: Player): Text {
  return say.balance({ balance: balanceText(player) });
}

/** For a receipt, which may be looked at long afterwards. */
export function balanceAfter({ player, moneyThen }: Viewing): Text {
  if (!moneyThen) return balanceLine(player);
  return say.balanceThen({ balance: balanceText({ catalog: player.catalog, holdings: moneyThen }) });
}

/** Empty only at none, and full only at all. */
export function progressBar(done: number, all: number): string {
  const filled = done <= 0 ? 0 : Math.max(1, Math.floor(BAR_LENGTH * Math.min(1, done / all)));
  return '▰'.repeat(filled).padEnd(BAR_LENGTH, '▱');
}

const BAR_LENGTH = 8;
