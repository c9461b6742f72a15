import type { Thing } from '../../catalog/model.ts';
import type { Decision, Done } from '../../engine/game/action.ts';
import type { Game } from '../../engine/game/game.ts';
import type { Actor, Player } from '../../engine/game/player.ts';
import type { Grant, GrantKey } from './grant-rules.ts';
import { attemptGrant, type Roles } from './grant-service.ts';
import { addToGrant, findGrant } from './grant-store.ts';
import { type Obstacle, roleBlocked } from './refusals.ts';
import { additionOf, type Consumable, consume, requireUsable, type Use, useOperation } from './rules.ts';

export interface UseRequest {
  find(player: Player): Thing;
  readonly quantity: number;
  readonly intent?: string;
}

export interface Used extends Done<Use> {
  /** What the bot has still to do about the role. */
  readonly grant?: Grant;
  readonly obstacle?: Obstacle;
}

/** The role is recorded with the commit and given after it, so the job finishes whatever is cut short here. */
export async function useItem(game: Game, roles: Roles, actor: Actor, request: UseRequest): Promise<Used> {
  const done = await game.act(actor, {
    kind: useOperation,
    intent: request.intent,
    async decide(player): Promise<Decision<Use>> {
      const item = request.find(player);
      requireUsable(player, item, request.quantity);
      const decision = consume(player, item, request.quantity, await checkRole(game, roles, actor, item));
      const addition = additionOf(player, item, decision.outcome);
      return { ...decision, writes: addition && [(tx) => addToGrant(tx, addition, player.now)] };
    },
  });
  const { role, item } = done.operation.outcome;
  if (!role || role.alreadyHeld) return done;
  const key = keyOf(actor, role.id);
  const { verdict, itemsReturned } = (await attemptGrant(game, roles, key)) ?? {};
  const obstacle = verdict === 'forbidden' || verdict === 'no-role' ? (roles.obstacleTo(key) ?? verdict) : undefined;
  if (obstacle && itemsReturned) throw roleBlocked({ item: done.player.catalog.get(item), roleId: role.id, obstacle });
  return { ...done, obstacle, grant: await findGrant(game.db, key) };
}

/** Refuses a role that the bot cannot give. Otherwise says whether the player has it with no end. */
async function checkRole(game: Game, roles: Roles, actor: Actor, item: Consumable): Promise<boolean> {
  if (!item.use.role) return false;
  const key = keyOf(actor, item.use.role);
  const obstacle = roles.obstacleTo(key);
  if (obstacle) throw roleBlocked({ item, roleId: key.roleId, obstacle });
  const grant = await findGrant(game.db, key);
  if (grant) return grant.owedForGood;
  // Asked afresh: since the interaction was sent, the job may have taken the role, or another use given it for good.
  return roles.holds(key);
}

function keyOf({ guildId, userId }: Actor, roleId: string): GrantKey {
  return { guildId, userId, roleId };
}
