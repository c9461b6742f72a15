import { isOnSale, isProduct, type Product } from '../../catalog/sale.ts';
import type { Game } from '../../engine/game/game.ts';
import type { Hooks } from '../../engine/game/hooks.ts';
import type { Pointer } from '../../engine/game/lookup.ts';
import type { Actor, Player, Server } from '../../engine/game/player.ts';
import { storedLimitCounts } from '../../engine/stock/allowance.ts';
import { readStock } from '../../engine/stock/stock.ts';
import type { Page } from '../../kernel/paging.ts';
import { findTab, openTabs, pageIn, TAB, type Tab } from './tabs.ts';
import type { Visit } from './visit.ts';

export { hasDeals, openTabs, pageHolding, pageIn, TAB, type Tab, tabOf } from './tabs.ts';
export { canBuy, missingFor, mostBuyable, obstacleTo, pricesShown, type Visit } from './visit.ts';

export interface TabVisit extends Visit {
  readonly tab: Tab;
  readonly page: Page<Product>;
}

export interface ProductVisit extends Visit {
  readonly product: Product;
}

export interface FrontVisit {
  readonly player: Player;

  readonly products: readonly Product[];
}

const ON_THE_FRONT = 3;

/** The few products that the shop leads with. */
export function leadingProducts(server: Server): readonly Product[] {
  return [TAB.box, TAB.gambling, TAB.item, TAB.pet, TAB.upgrade]
    .flatMap((tab) => pageIn(server, tab, 0).entries)
    .slice(0, ON_THE_FRONT);
}

export async function visitFront(game: Game, actor: Actor): Promise<FrontVisit> {
  const player = await game.player(actor);
  return { player, products: leadingProducts(player) };
}

/** With no tab named, the first that has something in it. Pages count from 0. */
export async function visitTab(
  game: Game,
  actor: Actor,
  asked: { tab?: Pointer; page?: number } = {},
): Promise<TabVisit> {
  const named = asked.tab && findTab(asked.tab);
  const player = await game.player(actor);
  const tab = named ?? openTabs(player)[0] ?? TAB.box;
  const page = pageIn(player, tab, asked.page ?? 0);
  return { player, roleIds: actor.roleIds, stockLeft: await readStock(game.db, player, page.entries), tab, page };
}

/** `undefined` for what is not on sale. It takes the player, since it often follows an action that gave one. */
export async function visitProduct(
  game: Game,
  { roleIds }: Actor,
  { player, ref }: { player: Player; ref: string },
): Promise<ProductVisit | undefined> {
  const product = player.catalog.findByRef(ref);
  if (!product || !isProduct(product) || !isOnSale(product, player.now)) return undefined;
  return { player, roleIds, stockLeft: await readStock(game.db, player, [product]), product };
}

export const hooks: Hooks = {
  keptState: (player) => storedLimitCounts.write(storedLimitCounts.read(player.state)),
  exportData: (player) => ({ boughtUnderLimits: storedLimitCounts.read(player.state) }),
};
