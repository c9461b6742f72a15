import type { Done } from '../../engine/game/action.ts';
import type { Game } from '../../engine/game/game.ts';
import type { Actor, Player } from '../../engine/game/player.ts';
import { fingerprintOf } from '../../engine/game/prices.ts';
import { outdated } from '../../engine/game/refusals.ts';
import { findOperation } from '../../engine/ledger/history.ts';
import type { Operation } from '../../engine/ledger/operation.ts';
import { Bundle } from '../../kernel/bundle.ts';
import { checkoutOperation, goodsOf } from '../cart/api.ts';
import { canPayToOpen, type PricedOrder } from './fee-rules.ts';
import { boxesOf, type Opening, openingOperation } from './outcome.ts';
import { openBoxes, ordersAmong } from './rules.ts';

export async function open(
  game: Game,
  actor: Actor,
  choose: (player: Player) => readonly PricedOrder[],
  intent?: string,
): Promise<Done<Opening>> {
  return game.act(actor, {
    kind: openingOperation,
    intent,
    decide: (player) => openBoxes(player, actor.roleIds, choose(player)),
  });
}

/** Opens what is left of the boxes on a receipt. */
export async function openPurchase(game: Game, actor: Actor, number: number): Promise<Done<Opening>> {
  const receipt = await findOperation(game.db, actor, number);
  if (!receipt || !checkoutOperation.matches(receipt)) throw outdated();
  return open(game, actor, (player) => ordersAmong(player, goodsOf(receipt.outcome.lines)), `after-${number}`);
}

export async function pastOpening(game: Game, actor: Actor, number: number): Promise<Operation<Opening>> {
  const operation = await findOperation(game.db, actor, number);
  if (!operation || !openingOperation.matches(operation)) throw outdated();
  return operation;
}

/** Opens the same boxes as an earlier opening did, or as many of them as are left. It pays only what that one paid. */
export async function openAgain(game: Game, actor: Actor, number: number): Promise<Done<Opening>> {
  const earlier = await pastOpening(game, actor, number);
  const wanted = boxesOf(earlier.outcome);
  const paid = new Bundle(earlier.outcome.paid);
  const choose = (player: Player): PricedOrder[] => {
    const held = ordersAmong(player, wanted);
    const box = wanted.ids.length === 1 ? player.catalog.get(wanted.ids[0] as string) : undefined;
    if (box?.kind !== 'box' || (held.length > 0 && (paid.isEmpty || !canPayToOpen(player, box)))) return held;
    return [{ box, count: wanted.total, fingerprint: fingerprintOf(paid) }];
  };
  return open(game, actor, choose, `after-${number}`);
}
