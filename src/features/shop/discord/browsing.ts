import { isOnSale, isProduct, type Product } from '../../../catalog/sale.ts';
import type { Context } from '../../../discord/context.ts';
import { lines } from '../../../discord/legacy/text.ts';
import type { Screen } from '../../../discord/screens/screen.ts';
import type { Player } from '../../../engine/game/player.ts';
import { readStock } from '../../../engine/stock/stock.ts';
import { openTabs, pageIn, TAB, type Tab } from '../tabs.ts';
import type { Visit } from '../visit.ts';
import { productScreen } from './product-view.ts';
import { tabScreen } from './tab-view.ts';

async function visitOf({ game, actor }: Context, player: Player, shown: readonly Product[]): Promise<Visit> {
  return { player, roleIds: actor.roleIds, stockLeft: await readStock(game.db, player, shown) };
}

/** With no tab named, the first that has something in it. */
export async function showTab(context: Context, player: Player, named?: Tab, pageNumber = 0): Promise<Screen> {
  const tab = named ?? openTabs(player)[0] ?? TAB.box;
  const page = pageIn(player, tab, pageNumber);
  return tabScreen(await visitOf(context, player, page.entries), tab, page);
}

export async function showProduct(context: Context, player: Player, ref: string, note?: string): Promise<Screen> {
  const thing = player.catalog.findByRef(ref);
  if (thing && isProduct(thing) && isOnSale(thing, player.now)) {
    return productScreen(await visitOf(context, player, [thing]), thing, note);
  }
  return { ...(await showTab(context, player)), content: lines(note, 'That is not on sale now. Here is what is.') };
}
