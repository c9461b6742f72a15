import type { Done } from '../../engine/game/action.ts';
import type { Game } from '../../engine/game/game.ts';
import { type Hooks, undoable } from '../../engine/game/hooks.ts';
import { findThing, type Pointer, thingAt } from '../../engine/game/lookup.ts';
import type { Actor, Player } from '../../engine/game/player.ts';
import { fingerprintOf } from '../../engine/game/prices.ts';
import { type Count, countOf } from '../../engine/game/typed-amount.ts';
import { type Batch, batchOf, decideBatchSale, decideSale, type Sale, saleOperation } from './rules.ts';

export {
  type Batch,
  batchOf,
  cannotBeSold,
  DUPLICATES,
  decideBatchSale,
  previewChanged,
  raritiesToSell,
  resaleChanged,
  type Sale,
  saleOperation,
  tooFewToSell,
  unlockedSellable,
} from './rules.ts';

// A `version` is the account's when the sale was shown, so that a double click sells once.

export interface ShownSale<Quantity extends Count = number> {
  readonly version: number;
  readonly quantity: Quantity;
  /** Of the unit price. */
  readonly fingerprint: string;
  /** The item's ref. */
  readonly thing: string;
}

export interface SalePreview extends Batch {
  readonly player: Player;
  readonly batch: string;
  readonly fingerprint: string;
}

/** At whatever the item sells for now. */
export function sell(
  game: Game,
  actor: Actor,
  { item, quantity }: { item: Pointer; quantity: number },
): Promise<Done<Sale>> {
  return game.act(actor, {
    kind: saleOperation,
    decide: (player) => decideSale(player, findThing(player.catalog, item, 'item'), quantity),
  });
}

/** At the price that was shown, or not at all. */
export function sellShown(game: Game, actor: Actor, shown: ShownSale<Count>): Promise<Done<Sale>> {
  const { version, fingerprint, thing } = shown;
  const quantity = countOf(shown.quantity, actor);
  return game.act(actor, {
    kind: saleOperation,
    intent: `at-${version}:${thing}:${quantity}`,
    decide: (player) => decideSale(player, thingAt(player.catalog, thing), quantity, fingerprint),
  });
}

/** `batch` is `DUPLICATES` or a rarity's ref. */
export async function previewSale(game: Game, actor: Actor, { batch }: { batch: string }): Promise<SalePreview> {
  const player = await game.player(actor);
  const found = batchOf(player, batch);
  return { ...found, player, batch, fingerprint: fingerprintOf(found.goods, found.pays) };
}

export function sellPreviewed(
  game: Game,
  actor: Actor,
  { version, fingerprint, batch }: { version: number; fingerprint: string; batch: string },
): Promise<Done<Sale>> {
  return game.act(actor, {
    kind: saleOperation,
    intent: `batch-at-${version}:${fingerprint}`,
    decide: (player) => decideBatchSale(player, batch, fingerprint),
  });
}

export const hooks: Hooks = {
  undoable: [undoable(saleOperation)],
};
