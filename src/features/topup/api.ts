import type { Pack } from '../../catalog/model.ts';
import { packsOnSale } from '../../catalog/shelves.ts';
import type { Done } from '../../engine/game/action.ts';
import type { Game } from '../../engine/game/game.ts';
import { type Hooks, undoable } from '../../engine/game/hooks.ts';
import type { Actor, Player } from '../../engine/game/player.ts';
import { requireUnpaused } from '../../engine/game/self-limits.ts';
import { readStock, type StockLeft } from '../../engine/stock/stock.ts';
import { requireTerms } from '../../engine/stock/terms.ts';
import { type Page, pageOf } from '../../kernel/paging.ts';
import { decideTopUp, type Order, orderAt, type TopUp, topUpOperation } from './rules.ts';

export {
  decideTopUp,
  fingerprintOfOrder,
  type Order,
  packChanged,
  packGone,
  type TopUp,
  topUpOperation,
} from './rules.ts';

export interface Store {
  readonly player: Player;
  readonly page: Page<Pack>;
  readonly stockLeft: StockLeft;
}

export interface PackChoice {
  /** The pack's ref. */
  readonly pack: string;
  /** Counts among the pack's prices. Default: the first that the player can afford. */
  readonly pay?: number;
}

const PAGE_SIZE = 5;

/** Pages count from 0. */
export async function visitStore(game: Game, actor: Actor, asked: { page: number }): Promise<Store> {
  const player = await game.player(actor);
  requireUnpaused(player);
  const page = pageOf(packsOnSale(player), asked.page, PAGE_SIZE);
  return { player, page, stockLeft: await readStock(game.db, player, page.entries) };
}

/** It reserves nothing: terms are checked here to refuse early, and again at the payment. */
export async function orderPack(
  game: Game,
  actor: Actor,
  { pack, pay }: PackChoice,
): Promise<{ player: Player; order: Order }> {
  const player = await game.player(actor);
  requireUnpaused(player);
  const order = orderAt(player, pack, pay);
  const offer = order.pack;
  requireTerms(player, actor.roleIds, { offer, quantity: 1 }, await readStock(game.db, player, [offer]));
  return { player, order };
}

/** `form` names one filled-in form, which pays once however often it is accepted. */
export function topUp(
  game: Game,
  actor: Actor,
  { pack, pay, form, fingerprint }: PackChoice & { form: string; fingerprint: string },
): Promise<Done<TopUp>> {
  return game.act(actor, {
    kind: topUpOperation,
    intent: `form-${form}`,
    decide: (player) => decideTopUp(player, actor.roleIds, orderAt(player, pack, pay), fingerprint),
  });
}

export const hooks: Hooks = {
  undoable: [undoable(topUpOperation)],
};
