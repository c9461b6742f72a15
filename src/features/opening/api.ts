import type { Box } from '../../catalog/model.ts';
import type { Done } from '../../engine/game/action.ts';
import type { Game } from '../../engine/game/game.ts';
import { type Hooks, undoable } from '../../engine/game/hooks.ts';
import { findNamed, thingAt } from '../../engine/game/lookup.ts';
import type { Actor, Player } from '../../engine/game/player.ts';
import { outdated } from '../../engine/game/refusals.ts';
import { defineStored } from '../../engine/game/stored.ts';
import { findOperation } from '../../engine/ledger/history.ts';
import type { AccountId, Operation } from '../../engine/ledger/operation.ts';
import { checkoutOperation, goodsOf } from '../cart/api.ts';
import { orderPaidIn, type PricedOrder } from './fee-rules.ts';
import { type Opening, openingOperation } from './outcome.ts';
import { openBoxes, ordersAmong, ordersRepeating } from './rules.ts';

export { canPayToOpen, feeNotAgreed, tooFewBoxes, waysToPayFor } from './fee-rules.ts';
export { boxesOf, dropsOf, type Opening, openingOperation, wishesFirst } from './outcome.ts';
export { feeToRepeat, heldBoxes, nothingToOpen, openableBoxes, openBoxes } from './rules.ts';

/** An animation that ends on a picture; the picture alone; or the text alone, as `/open instant` gives. */
export const REVEAL_STYLES = ['animated', 'picture', 'instant'] as const;

export type RevealStyle = (typeof REVEAL_STYLES)[number];

export const revealStyleSetting = defineStored<RevealStyle>('revealStyle', 'animated');

export interface TypedOrder {
  /** A name or an id. */
  readonly box: string;
  /** Default: 1. */
  readonly count?: number;
  /** Names one of the prices of a box that is paid for as it is opened. Default: the first. */
  readonly pay?: string;
}

export interface ShownOrder {
  /** The account's when the order was shown, so that asking twice opens once. */
  readonly version: number;
  /** The `refOf` its id. */
  readonly box: string;
  readonly count: number;
  /** Of the fee that was shown, if one was. */
  readonly fingerprint?: string;
}

export function open(game: Game, actor: Actor, { box, count = 1, pay }: TypedOrder): Promise<Done<Opening>> {
  return openOrders(game, actor, undefined, (player) => [
    orderPaidIn(player, findNamed(box, player.catalog.every('box'), 'box'), count, pay),
  ]);
}

export function openShown(game: Game, actor: Actor, order: ShownOrder): Promise<Done<Opening>> {
  const { version, box, count, fingerprint } = order;
  const intent = `at-${version}:${box}:${count}${fingerprint === undefined ? '' : `:${fingerprint}`}`;
  return openOrders(game, actor, intent, (player) => [{ box: boxAt(player, box), count, fingerprint }]);
}

/** Opens every box that the player holds, up to the limit of one opening. */
export function openHeld(game: Game, actor: Actor, { version }: Pick<ShownOrder, 'version'>): Promise<Done<Opening>> {
  return openOrders(game, actor, `at-${version}`, (player) => ordersAmong(player, player.holdings));
}

/** Opens what is left of the boxes on a receipt. */
export async function openPurchase(game: Game, actor: Actor, number: number): Promise<Done<Opening>> {
  const receipt = await findOperation(game.db, actor, number);
  if (!receipt || !checkoutOperation.matches(receipt)) throw outdated();
  return openOrders(game, actor, `after-${number}`, (player) => ordersAmong(player, goodsOf(receipt.outcome.lines)));
}

export async function openAgain(game: Game, actor: Actor, number: number): Promise<Done<Opening>> {
  const { outcome } = await pastOpening(game, actor, number);
  return openOrders(game, actor, `after-${number}`, (player) => ordersRepeating(player, outcome));
}

export async function pastOpening(game: Game, account: AccountId, number: number): Promise<Operation<Opening>> {
  const operation = await findOperation(game.db, account, number);
  if (!operation || !openingOperation.matches(operation)) throw outdated();
  return operation;
}

function openOrders(
  game: Game,
  actor: Actor,
  intent: string | undefined,
  ordersOf: (player: Player) => readonly PricedOrder[],
): Promise<Done<Opening>> {
  return game.act(actor, {
    kind: openingOperation,
    intent,
    decide: (player) => game.turns.inSlices(actor.guildId, openBoxes(player, actor.roleIds, ordersOf(player))),
  });
}

function boxAt({ catalog }: Player, ref: string): Box {
  const box = thingAt(catalog, ref);
  if (box.kind !== 'box') throw outdated();
  return box;
}

export const hooks: Hooks = {
  undoable: [undoable(openingOperation)],
};
