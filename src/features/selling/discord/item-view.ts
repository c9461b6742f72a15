import { refOf } from '../../../catalog/catalog.ts';
import type { Thing } from '../../../catalog/model.ts';
import type { Route } from '../../../discord/screens/route.ts';
import type { Button } from '../../../discord/screens/screen.ts';
import { bundleText } from '../../../discord/widgets/amounts.ts';
import type { Done } from '../../../engine/game/action.ts';
import { canPay } from '../../../engine/game/locks.ts';
import type { Player } from '../../../engine/game/player.ts';
import { fingerprintOf } from '../../../engine/game/prices.ts';
import { Bundle } from '../../../kernel/bundle.ts';
import type { Text } from '../../../messages/text.ts';
import type { Sale, ShownSale } from '../api.ts';
import { say } from '../messages.ts';

// For screens that show one item and redraw themselves after a sale. Each has its own route, with these parameters.

export const SHOWN_SALE = { version: 'number', quantity: 'number', fingerprint: 'text', thing: 'text' } as const;

/** "Sell 1" and "Sell all", with what each pays. None for what is not held or cannot be sold. */
export function sellButtons(player: Player, thing: Thing, route: Route<ShownSale>): Button[] {
  const held = player.holdings.get(thing.id);
  if (thing.kind !== 'item' || !thing.sell || held === 0) return [];
  const { id, sell } = thing;
  return [...new Set([1, held])].map((quantity) => ({
    target: route.to({ version: player.version, quantity, fingerprint: fingerprintOf(sell), thing: refOf(id) }),
    label: say.sellHeld({ count: quantity, pays: bundleText(player.catalog, sell.times(quantity)) }),
    disabled: !canPay(player, Bundle.of(id, quantity)),
  }));
}

export function soldNote({ operation, player: { catalog }, repeated }: Done<Sale>): Text {
  const { sold, received } = operation.outcome;
  return (repeated ? say.alreadySold : say.sold)({
    goods: bundleText(catalog, sold),
    pays: bundleText(catalog, received),
  });
}
