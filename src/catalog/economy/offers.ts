import { type Decimal, toNumber } from '../../kernel/decimal.ts';
import { bestReturn } from '../../rules/deals/table.ts';
import type { Definitions, Price } from '../model.ts';
import { discounted, goesInCart, isEndless, type Product } from '../sale.ts';
import type { Goods } from './goods.ts';
import type { Offer } from './model.ts';

/**
 * All that a player can pay for as often as they like, with `discount` off what goes through the cart.
 * A set pays once, so its reward is no part of any loop.
 */
export function endlessOffers(definitions: Definitions, goods: Goods, discount: Decimal): Offer[] {
  return [
    ...purchases(definitions, goods, discount),
    ...crafts(definitions, goods),
    ...topUps(definitions, goods),
    ...games(definitions, goods),
  ];
}

function purchases(definitions: Definitions, goods: Goods, discount: Decimal): Offer[] {
  return (['boxes', 'items', 'upgrades', 'pets'] as const).flatMap((section) =>
    definitions[section].flatMap((product: Product, index) => {
      if (!isEndless(product.terms)) return [];
      return everyPrice(product).map(({ cost }): Offer => {
        const paid = goesInCart(product) ? discounted(cost, discount) : cost;
        return {
          cost: goods.paid(paid),
          step: {
            verb: 'buy',
            name: product.name,
            path: [section, index],
            gives: [[goods.held(product.id), 1]],
            discount: paid.equals(cost) ? undefined : toNumber(discount),
          },
        };
      });
    }),
  );
}

function everyPrice(product: Product): readonly Price[] {
  return product.kind === 'upgrade' ? product.levels.flatMap(({ prices }) => prices) : product.prices;
}

/** An item's `stock` and `limit` bound its sale, and not its crafting. */
function crafts({ items }: Definitions, goods: Goods): Offer[] {
  return items.flatMap(({ id, name, craft, rarity }, index): Offer[] => {
    if (!craft) return [];
    const path = craft === rarity.craft ? ['rarities', rarity.rank, 'craft'] : ['items', index, 'craft'];
    return [{ cost: goods.paid(craft), step: { verb: 'craft', name, path, gives: [[goods.held(id), 1]] } }];
  });
}

function topUps({ packs }: Definitions, goods: Goods): Offer[] {
  return packs.flatMap(({ name, terms, prices, give }, index) =>
    (isEndless(terms) ? prices : []).map(
      ({ cost }): Offer => ({
        cost: goods.paid(cost),
        step: { verb: 'top-up', name, path: ['packs', index], gives: goods.given(give) },
      }),
    ),
  );
}

function games({ deals }: Definitions, goods: Goods): Offer[] {
  return deals.flatMap(({ name, perDay, fee, table }, index): Offer[] => {
    if (perDay !== undefined) return [];
    const gives = goods.given([[table.currency, bestReturn(table)]]);
    return [{ cost: goods.paid(fee), step: { verb: 'play', name, path: ['deals', index], gives, byChance: true } }];
  });
}
