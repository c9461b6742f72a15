import type { Decision, Done } from '../../engine/game/action.ts';
import type { Game } from '../../engine/game/game.ts';
import { type Hooks, undoable } from '../../engine/game/hooks.ts';
import { findThing, type Pointer } from '../../engine/game/lookup.ts';
import type { Actor } from '../../engine/game/player.ts';
import { isSpentSince } from '../../engine/ledger/moved.ts';
import type { Grant, GrantKey } from './grant-rules.ts';
import { isOwed } from './grant-rules.ts';
import { attemptGrant, type Roles } from './grant-service.ts';
import { addToGrant, findGrant, grantsOf, personalGrants } from './grant-store.ts';
import { type Obstacle, roleBlocked, usedSince } from './refusals.ts';
import { additionOf, type Consumable, consume, requireUsable, type Use, useOperation } from './rules.ts';

export { type GrantKey, grantTask, isOwed, type Verdict } from './grant-rules.ts';
export { advanceGrant, type Roles } from './grant-service.ts';
export * from './refusals.ts';
export { restoreRoles } from './rejoining.ts';
export { isConsumable, MOST_USED, mostUsable, returnOperation, type Use, useOperation } from './rules.ts';

export interface UseRequest {
  readonly item: Pointer;
  readonly quantity: number;
  /** The player's `version` when they were offered this, so that asking twice uses once. */
  readonly after?: number;
}

export interface Used extends Done<Use> {
  /** What the bot has still to do about the role. */
  readonly grant?: Grant;
  readonly obstacle?: Obstacle;
}

/** The role is recorded with the commit and given after it, so the outbox finishes whatever is cut short here. */
export async function useItem(game: Game, actor: Actor, request: UseRequest, roles: Roles): Promise<Used> {
  const done = await game.act(actor, {
    kind: useOperation,
    intent: intentOf(request),
    async decide(player): Promise<Decision<Use>> {
      const item = findThing(player.catalog, request.item, 'item');
      const isOld = request.after !== undefined && request.after !== player.version;
      if (isOld && (await isSpentSince(game.db, actor, request.after as number, item.id))) throw usedSince({ item });
      requireUsable(player, item, request.quantity);
      const decision = consume(player, item, request.quantity, await checkRole(game, roles, actor, item));
      const addition = additionOf(player, item, decision.outcome);
      return { ...decision, writes: addition && [(tx) => addToGrant(tx, game.outbox, addition, player.now)] };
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

function intentOf({ item, quantity, after }: UseRequest): string | undefined {
  return after === undefined ? undefined : `${after}:${quantity}:${'ref' in item ? item.ref : item.typed}`;
}

/** Refuses a role that the bot cannot give. Otherwise says whether the player has it with no end. */
async function checkRole(game: Game, roles: Roles, actor: Actor, item: Consumable): Promise<boolean> {
  if (!item.use.role) return false;
  const key = keyOf(actor, item.use.role);
  const obstacle = roles.obstacleTo(key);
  if (obstacle) throw roleBlocked({ item, roleId: key.roleId, obstacle });
  const grant = await findGrant(game.db, key);
  if (grant) return grant.owedForGood;
  // Asked afresh: since the interaction was sent, the outbox may have taken the role, or another use given it for good.
  return roles.holds(key);
}

function keyOf({ guildId, userId }: Actor, roleId: string): GrantKey {
  return { guildId, userId, roleId };
}

export const hooks: Hooks = {
  undoable: [undoable(useOperation, ({ role, perksUntil }) => !role && !perksUntil)],
  personalTables: [personalGrants],
  exportData: async (player, { db }) => ({
    roles: (await grantsOf(db, player)).map((grant) => ({
      id: grant.roleId,
      until: grant.endsAt?.toISOString() ?? null,
      owed: isOwed(grant),
    })),
  }),
};
