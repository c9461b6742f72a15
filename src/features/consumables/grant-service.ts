import type { Game } from '../../engine/game/game.ts';
import { outdated } from '../../engine/game/refusals.ts';
import type { Progress } from '../../engine/outbox/task.ts';
import { Bundle, type BundleJson } from '../../kernel/bundle.ts';
import { Refusal } from '../../kernel/refusal.ts';
import { afterGiving, afterTaking, type Grant, type GrantKey, isOwed, taskIdOf, type Verdict } from './grant-rules.ts';
import { findGrant, settleGrant } from './grant-store.ts';
import type { Obstacle } from './refusals.ts';
import { returnOperation } from './rules.ts';

/** A server's roles, as Discord keeps them. */
export interface Roles {
  obstacleTo(key: GrantKey): Obstacle | undefined;
  holds(key: GrantKey): Promise<boolean>;
  give(key: GrantKey): Promise<Verdict>;
  take(key: GrantKey): Promise<Verdict>;
}

export interface Attempt {
  readonly progress: Progress;
  /** Absent when there was nothing to ask Discord. */
  readonly verdict?: Verdict;
  readonly itemsReturned?: boolean;
}

/** Tries a grant's task at once. `undefined` when it is not due, or when another process has it. */
export async function attemptGrant(game: Game, roles: Roles, key: GrantKey): Promise<Attempt | undefined> {
  let attempt: Attempt | undefined;
  await game.outbox.attempt(taskIdOf(key), async ({ attempts }) => {
    attempt = await advanceGrant(game, roles, key, attempts);
    return attempt.progress;
  });
  return attempt;
}

/** Gives or takes the role, whichever is due. Call it only with the grant's task claimed. */
export async function advanceGrant(game: Game, roles: Roles, key: GrantKey, attempts: number): Promise<Attempt> {
  const grant = await findGrant(game.db, key);
  if (!grant) return { progress: 'done' };
  if (!isOwed(grant) && grant.endsAt && grant.endsAt > game.clock()) return { progress: grant.endsAt };
  const verdict = await (isOwed(grant) ? roles.give(grant) : roles.take(grant));
  const settlement = isOwed(grant) ? afterGiving(grant, verdict, attempts, game.clock()) : afterTaking(verdict);
  if (settlement === 'retry') return { verdict, progress: 'retry' };
  const { next, returned } = settlement;
  const isSettled = await (returned ? returnItems(game, grant, next, returned) : settleGrant(game.db, grant, next));
  if (!isSettled) return { verdict, progress: 'retry' };
  return { verdict, progress: next?.endsAt ?? 'done', itemsReturned: returned !== undefined };
}

/** The items come back in the transaction that cancels what they paid for. */
async function returnItems(game: Game, grant: Grant, next: Grant | undefined, items: BundleJson): Promise<boolean> {
  const actor = { guildId: grant.guildId, userId: grant.userId, requestId: `use-${grant.operation}`, roleIds: [] };
  // To act would enrol the player again in a server that was purged while Discord was being asked.
  if (!(await game.findPlayer(actor))) return false;
  try {
    await game.act(actor, {
      kind: returnOperation,
      decide: () => ({
        gain: new Bundle(items),
        outcome: { items },
        writes: [
          async (tx) => {
            if (!(await settleGrant(tx, grant, next))) throw outdated();
          },
        ],
      }),
    });
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return false;
  }
}
