import type { Done } from '../../../engine/game/action.ts';
import type { Game } from '../../../engine/game/game.ts';
import { findNamed } from '../../../engine/game/lookup.ts';
import type { Actor } from '../../../engine/game/player.ts';
import { type Returned, releasedBy, removalOfOrders } from '../../market/api.ts';
import { actOn, playerFor, requirePerson, type User } from '../players.ts';
import { type Adjustment, decideGrant, decideTake, grantOperation, takeOperation } from './rules.ts';

/** The item and the amount are as typed. */
export interface Goods {
  readonly user: User;
  readonly item: string;
  readonly amount: string;
}

const ADJUSTMENTS = { grant: [grantOperation, decideGrant], take: [takeOperation, decideTake] } as const;

/** Enrols someone who has never played. */
export async function grant(game: Game, admin: Actor, goods: Goods): Promise<Done<Adjustment>> {
  requirePerson(goods.user);
  return adjust(game, admin, 'grant', goods);
}

export async function take(game: Game, admin: Actor, goods: Goods): Promise<Done<Adjustment>> {
  requirePerson(goods.user);
  await playerFor(game, admin, goods.user.id);
  return adjust(game, admin, 'take', goods);
}

/** Brings a player's escrow within reach of `take` and `undo`. `version` is their account's, as the admin saw it. */
export async function cancelOrders(
  game: Game,
  admin: Actor,
  { user, version }: { user: string; version: number },
): Promise<Done<Returned>> {
  await playerFor(game, admin, user);
  return actOn(game, admin, user, removalOfOrders(game, version), (outcome, operation) => ({
    kind: 'orders-cancel',
    user,
    operation,
    amounts: releasedBy(outcome).toJSON(),
  }));
}

function adjust(
  game: Game,
  admin: Actor,
  verb: keyof typeof ADJUSTMENTS,
  { user, item, amount }: Goods,
): Promise<Done<Adjustment>> {
  const [kind, rule] = ADJUSTMENTS[verb];
  return actOn(
    game,
    admin,
    user.id,
    { kind, decide: (player) => rule(player, findNamed(item, player.catalog.things, 'itemOrCurrency'), amount, admin) },
    ({ amounts }, operation) => ({ kind: verb, user: user.id, operation, amounts }),
  );
}
