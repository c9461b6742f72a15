import { refOf } from '../../catalog/catalog.ts';
import type { Thing } from '../../catalog/model.ts';
import { Bundle } from '../../core/bundle.ts';
import type { Route } from '../../discord/route.ts';
import type { Button } from '../../discord/screen.ts';
import { grouped } from '../../discord/text.ts';
import type { Done } from '../../game/action.ts';
import { canPay } from '../../game/locks.ts';
import type { Player } from '../../game/player.ts';
import { sealOf } from '../../game/prices.ts';
import { bundle, bundleText } from '../../ui/amounts.ts';
import type { Sale } from './rules.ts';
import type { ShownSale } from './service.ts';

// For screens that show one item and redraw themselves after a sale. Each has its own route, with these parameters.

export const SHOWN_SALE = { version: 'number', quantity: 'number', seal: 'text', thing: 'text' } as const;

/** "Sell 1" and "Sell all", with what each pays. None for what is not held or cannot be sold. */
export function sellButtons(player: Player, thing: Thing, route: Route<ShownSale>): Button[] {
  const held = player.holdings.get(thing.id);
  if (thing.kind !== 'item' || !thing.sell || held === 0) return [];
  const { id, sell } = thing;
  return [...new Set([1, held])].map((quantity) => ({
    target: route.to({ version: player.version, quantity, seal: sealOf(sell), thing: refOf(id) }),
    label: `Sell ${quantity === 1 ? '1' : `all ${grouped(quantity)}`} · ${bundleText(player.catalog, sell.times(quantity))}`,
    disabled: !canPay(player, Bundle.of(id, quantity)),
  }));
}

export function soldNote({ operation, player: { catalog }, repeated }: Done<Sale>): string {
  const { sold, received } = operation.outcome;
  return `✅ ${repeated ? 'Already sold' : 'Sold'} ${bundle(catalog, sold)} for **${bundle(catalog, received)}**.`;
}
