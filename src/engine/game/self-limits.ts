import { DAY_MS, isFromWrongClock } from '../../kernel/calendar.ts';
import { defineRefusal } from '../../kernel/refusal.ts';
import type { Player } from './player.ts';
import { defineStored } from './stored.ts';

/** The most of one currency that a player lets themselves stake in a day. */
export type Cap = {
  readonly currency: string;
  readonly amount: number;
  /** A raise, or with `amount: null` a removal, that is waiting for its time. */
  readonly next?: { readonly amount: number | null; readonly atMs: number };
};

export type SelfLimits = {
  readonly caps: readonly Cap[];
  readonly pausedUntilMs: number;
  /** The number of the operation that last changed a cap or the pause. */
  readonly changedAt: number;
};

export const storedSelfLimits = defineStored<SelfLimits>('selfLimits', { caps: [], pausedUntilMs: 0, changedAt: 0 });

export const paused = defineRefusal<{ userId: string; until: Date }>('paused');

export const RAISE_WAIT_MS: number = DAY_MS;

/** The caps in force now. */
export function capsOf({ state, now }: Player): Cap[] {
  return storedSelfLimits.read(state).caps.flatMap((cap) => {
    if (!cap.next) return cap;
    // Nothing says how long such a raise has waited, so it has to be asked for again.
    if (isFromWrongClock(cap.next.atMs - RAISE_WAIT_MS, now)) return { currency: cap.currency, amount: cap.amount };
    if (cap.next.atMs > now.getTime()) return cap;
    return cap.next.amount === null ? [] : { currency: cap.currency, amount: cap.next.amount };
  });
}

/** `undefined` when the player is not on a pause. A far end is believed, as it may be this clock that is wrong. */
export function pausedUntil({ state, now }: Player): Date | undefined {
  const { pausedUntilMs } = storedSelfLimits.read(state);
  return pausedUntilMs > now.getTime() ? new Date(pausedUntilMs) : undefined;
}

export function requireUnpaused(player: Player): void {
  const until = pausedUntil(player);
  if (until) throw paused({ userId: player.userId, until });
}
