import type { AccountId } from '../../engine/ledger/operation.ts';
import { defineTask, type TaskId } from '../../engine/outbox/task.ts';
import { Bundle, type BundleJson } from '../../kernel/bundle.ts';
import { hoursToMs, laterBy } from '../../kernel/calendar.ts';
import type { roleGrants } from './tables.ts';

export type Grant = typeof roleGrants.$inferSelect;

export interface GrantKey extends AccountId {
  readonly roleId: string;
}

/** What one use adds to a grant. */
export interface Addition extends GrantKey {
  readonly operation: number;
  /** `null` is for good. */
  readonly hours: number | null;
  readonly returnable: BundleJson | null;
}

/** What came of asking Discord. After `unanswered`, it may or may not have happened. */
export type Verdict = 'done' | 'no-role' | 'no-member' | 'forbidden' | 'unanswered';

/** Gives or takes a role, whichever its grant calls for. It has no `userId`, as it must outlast an erasure. */
export const grantTask = defineTask<{ readonly userId: string; readonly roleId: string }>('role-grant');

export interface Settlement {
  /** `undefined` when nothing is left to do. */
  readonly next: Grant | undefined;
  /** Items that go back to the player. */
  readonly returned?: BundleJson;
}

const NOTHING_OWED = { owedMs: 0, owedForGood: false, returnable: [] } as const;

export function taskIdOf({ guildId, userId, roleId }: GrantKey): TaskId {
  return { guildId, kind: grantTask.kind, key: `${userId}:${roleId}` };
}

export function isOwed({ owedMs, owedForGood }: Grant): boolean {
  return owedMs > 0 || owedForGood;
}

export function addedTo(grant: Grant | undefined, { hours, returnable, ...use }: Addition): Grant {
  const owed = grant && isOwed(grant) ? grant : NOTHING_OWED;
  return {
    ...use,
    owedMs: Math.min(Number.MAX_SAFE_INTEGER, owed.owedMs + (hours === null ? 0 : hoursToMs(hours))),
    owedForGood: owed.owedForGood || hours === null,
    returnable: owed.returnable && returnable && Bundle.sum([owed.returnable, returnable]).toJSON(),
    endsAt: grant?.endsAt ?? null,
  };
}

export function afterGiving(grant: Grant, verdict: Verdict, attempts: number, now: Date): Settlement | 'retry' {
  const { endsAt, returnable } = grant;
  if (verdict === 'done') {
    if (grant.owedForGood) return { next: undefined };
    return { next: runningUntil(grant, laterBy(endsAt && endsAt > now ? endsAt : now, grant.owedMs)) };
  }
  if (verdict === 'no-role') return { next: undefined, returned: returnable ?? undefined };
  // An earlier attempt may have got through unseen, and then the player would have both the role and the item.
  if (verdict === 'forbidden' && returnable && attempts === 1) {
    return { next: endsAt ? runningUntil(grant, endsAt) : undefined, returned: returnable };
  }
  return 'retry';
}

/** A deleted role and a member who has left need no more taking away. */
export function afterTaking(verdict: Verdict): Settlement | 'retry' {
  return verdict === 'forbidden' || verdict === 'unanswered' ? 'retry' : { next: undefined };
}

function runningUntil(grant: Grant, endsAt: Date): Grant {
  return { ...grant, ...NOTHING_OWED, endsAt };
}
