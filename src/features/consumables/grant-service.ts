import type { Game } from '../../engine/game/game.ts';
import { outdated } from '../../engine/game/refusals.ts';
import { Bundle, type BundleJson } from '../../kernel/bundle.ts';
import { Refusal } from '../../kernel/refusal.ts';
import { afterGiving, afterTaking, type Grant, type GrantKey, isOwed, postponed, type Verdict } from './grant-rules.ts';
import { claimGrant, dueGrants, settleGrant } from './grant-store.ts';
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
  readonly verdict: Verdict;
  readonly itemsReturned: boolean;
}

/** Gives or takes the role, whichever is due. `undefined` when neither is, or when another process is doing it. */
export async function attemptGrant(game: Game, roles: Roles, key: GrantKey): Promise<Attempt | undefined> {
  const grant = await claimGrant(game.db, key, game.clock());
  if (!grant) return undefined;
  const verdict = await (isOwed(grant) ? roles.give(grant) : roles.take(grant));
  const { next, returned } = (isOwed(grant) ? afterGiving : afterTaking)(grant, verdict, game.clock());
  if (returned) return { verdict, itemsReturned: await returnItems(game, grant, next, returned) };
  await settleGrant(game.db, grant, next);
  return { verdict, itemsReturned: false };
}

export async function attemptDueGrants(
  game: Game,
  roles: Roles,
  guildIds: readonly string[],
  stopping: AbortSignal,
): Promise<void> {
  for (const key of await dueGrants(game.db, guildIds, game.clock())) {
    if (stopping.aborted) return;
    await attemptGrant(game, roles, key);
  }
}

/** The items come back in the transaction that cancels what they paid for. */
async function returnItems(game: Game, grant: Grant, next: Grant | undefined, items: BundleJson): Promise<boolean> {
  const actor = { guildId: grant.guildId, userId: grant.userId, requestId: `use-${grant.operation}`, roleIds: [] };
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
    await settleGrant(game.db, grant, postponed(grant, game.clock()));
    return false;
  }
}
