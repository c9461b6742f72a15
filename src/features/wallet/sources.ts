import type { Deal, Thing } from '../../catalog/model.ts';
import { isOnSale } from '../../catalog/sale.ts';
import { boxOnSaleGiving, packsOnSale } from '../../catalog/shelves.ts';
import { canPay, locksOf } from '../../engine/game/locks.ts';
import type { Player } from '../../engine/game/player.ts';
import { pausedUntil } from '../../engine/game/self-limits.ts';
import { allowanceOf } from '../../engine/stock/allowance.ts';
import type { Bundle } from '../../kernel/bundle.ts';

/** The ways in which a player could get some of what they lack. */
export interface Sources {
  readonly daily: boolean;
  /** A pack that they can pay for, and have not used up. */
  readonly topUp: boolean;
  readonly sale: boolean;
  /** Something that they do not hold would sell for it, as with a currency that only spares bring. */
  readonly laterSale: boolean;
  readonly deal?: Deal;
  /** The thing itself, or a box that gives it. */
  readonly product?: Thing;
}

export function sourcesOf(player: Player, missing: Bundle): Sources {
  const { catalog, holdings, now } = player;
  const helps = (source: Bundle | undefined): boolean => missing.ids.some((id) => source?.get(id));
  const mayStake = !pausedUntil(player);
  const lacking = missing.ids.map((id) => catalog.get(id));
  const [thing] = lacking.filter(({ kind }) => kind !== 'currency');
  return {
    daily: helps(catalog.current.daily),
    topUp:
      mayStake &&
      packsOnSale(player).some(
        (pack) =>
          helps(pack.give) && allowanceOf(player, pack) > 0 && pack.prices.some(({ cost }) => canPay(player, cost)),
      ),
    sale: holdings.ids.some((id) => {
      const held = catalog.get(id);
      return held.kind === 'item' && helps(held.sell) && !locksOf(player).has(id);
    }),
    laterSale: catalog.current.items.some(({ sell, prices }) => prices.length === 0 && helps(sell)),
    deal: mayStake
      ? catalog.current.deals.find(({ table, fee }) => missing.get(table.currency) > 0 && canPay(player, fee))
      : undefined,
    product: lacking.find((each) => isOnSale(each, now)) ?? (thing && boxOnSaleGiving(player, thing.id)),
  };
}
