import { and, asc, eq, lt, sql } from 'drizzle-orm';
import type { Game } from '../../engine/game/game.ts';
import type { Actor } from '../../engine/game/player.ts';
import { operationsIn } from '../../engine/ledger/history.ts';
import { defineOperation } from '../../engine/ledger/operation.ts';
import { operations } from '../../engine/ledger/tables.ts';
import { isOwed } from './grant-rules.ts';
import { attemptGrant, type Roles } from './grant-service.ts';
import { addToGrant, grantsOf } from './grant-store.ts';
import { returnOperation, useOperation } from './rules.ts';

const restoreOperation = defineOperation<{ readonly roles: readonly string[] }>('roles-restored', 'none');

/** Discord takes a member's roles when they leave. This gives back those that they paid for, once for each return. */
export async function restoreRoles(game: Game, actor: Actor, joinedAt: Date, roles: Roles): Promise<void> {
  const { guildId, userId } = actor;
  const [first] = await game.db
    .select({ isEarlier: sql<boolean>`${lt(operations.at, joinedAt)}` })
    .from(operations)
    .where(and(eq(operations.guildId, guildId), eq(operations.userId, userId)))
    .orderBy(asc(operations.number))
    .limit(1);
  if (!first?.isEarlier) return;
  const grants = await grantsOf(game.db, actor);
  const running = grants.filter((grant) => !isOwed(grant) && grant.endsAt && grant.endsAt > game.clock());
  // A grant with no more hours is given again, and ends when it would have.
  const hoursByRole = new Map<string, number | null>(running.map(({ roleId }) => [roleId, 0]));
  for (const roleId of await boughtForGood(game, actor, joinedAt)) hoursByRole.set(roleId, null);
  const lost = [...hoursByRole].filter(([roleId]) => !actor.roleIds.includes(roleId));
  if (lost.length === 0) return;
  await game.act(actor, {
    kind: restoreOperation,
    intent: `joined-${joinedAt.getTime()}`,
    decide: ({ version, now }) => ({
      outcome: { roles: lost.map(([roleId]) => roleId) },
      writes: lost.map(
        ([roleId, hours]) =>
          (tx) =>
            addToGrant(
              tx,
              game.outbox,
              { guildId, userId, roleId, hours, operation: version + 1, returnable: null },
              now,
            ),
      ),
    }),
  });
  for (const [roleId] of lost) await attemptGrant(game, roles, { guildId, userId, roleId });
}

async function boughtForGood(game: Game, actor: Actor, before: Date): Promise<string[]> {
  const byUse = new Map<string, string>();
  const span = { first: 1, last: (await game.player(actor)).version };
  for await (const batch of operationsIn(game, actor, span, [useOperation.name, returnOperation.name])) {
    for (const operation of batch) {
      const { key, number, at } = operation;
      const role = useOperation.matches(operation) && operation.outcome.role;
      if (role && role.hours === null && !role.alreadyHeld && at < before)
        byUse.set(`${returnOperation.name}:use-${number}`, role.id);
      else byUse.delete(key);
    }
  }
  return [...byUse.values()];
}
