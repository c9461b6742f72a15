import type { AccountId } from '../../engine/ledger/operation.ts';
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

export interface Settlement {
  /** `undefined` when nothing is left to do. */
  readonly next: Grant | undefined;
  /** Items that go back to the player. */
  readonly returned?: BundleJson;
}

const NOTHING_OWED = { owedMs: 0, owedForGood: false, returnable: [], attempts: 0 } as const;
const FIRST_RETRY_MS = 15_000;
const SLOWEST_RETRY_MS = 3_600_000;

export function isOwed({ owedMs, owedForGood }: Grant): boolean {
  return owedMs > 0 || owedForGood;
}

export function addedTo(grant: Grant | undefined, { hours, returnable, ...use }: Addition, now: Date): Grant {
  const owed = grant && isOwed(grant) ? grant : NOTHING_OWED;
  return {
    ...use,
    owedMs: Math.min(Number.MAX_SAFE_INTEGER, owed.owedMs + (hours === null ? 0 : hoursToMs(hours))),
    owedForGood: owed.owedForGood || hours === null,
    returnable: owed.returnable && returnable && Bundle.sum([owed.returnable, returnable]).toJSON(),
    endsAt: grant?.endsAt ?? null,
    dueAt: now,
    attempts: owed.attempts,
    claimedUntil: grant?.claimedUntil ?? null,
  };
}

export function afterGiving(grant: Grant, verdict: Verdict, now: Date): Settlement {
  const { endsAt, returnable } = grant;
  if (verdict === 'done') {
    if (grant.owedForGood) return { next: undefined };
    return { next: runningUntil(grant, laterBy(endsAt && endsAt > now ? endsAt : now, grant.owedMs)) };
  }
  if (verdict === 'no-role') return { next: undefined, returned: returnable ?? undefined };
  // An earlier attempt may have got through unseen, and then the player would have both the role and the item.
  if (verdict === 'forbidden' && returnable && grant.attempts === 1) {
    return { next: endsAt ? runningUntil(grant, endsAt) : undefined, returned: returnable };
  }
  return { next: postponed(grant, now) };
}

/** A deleted role and a member who has left need no more taking away. */
export function afterTaking(grant: Grant, verdict: Verdict, now: Date): Settlement {
  return { next: verdict === 'forbidden' || verdict === 'unanswered' ? postponed(grant, now) : undefined };
}

export function postponed(grant: Grant, now: Date): Grant {
  return { ...grant, dueAt: laterBy(now, Math.min(SLOWEST_RETRY_MS, FIRST_RETRY_MS * 2 ** (grant.attempts - 1))) };
}

function runningUntil(grant: Grant, endsAt: Date): Grant {
  return { ...grant, ...NOTHING_OWED, endsAt, dueAt: endsAt };
}
