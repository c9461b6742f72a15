import type { Thing } from '../../catalog/model.ts';
import type { Decision } from '../../engine/game/action.ts';
import type { Player } from '../../engine/game/player.ts';
import { requireInRange } from '../../engine/game/refusals.ts';
import {
  type Cap,
  capsOf,
  pausedUntil,
  RAISE_WAIT_MS,
  type SelfLimits,
  storedSelfLimits,
} from '../../engine/game/self-limits.ts';
import { NO_TALLY, stakesOf, storedStakes } from '../../engine/game/stakes.ts';
import { defineOperation } from '../../engine/ledger/operation.ts';
import { Bundle } from '../../kernel/bundle.ts';
import { DAY_MS } from '../../kernel/calendar.ts';
import type { JsonObject } from '../../kernel/json.ts';
import { defineRefusal } from '../../kernel/refusal.ts';

/** `amount: null` is no cap. */
export type CapRequest = { readonly currency: string; readonly amount: number | null };
/** `fromMs` is absent when the change applied at once. */
export type CapChange = CapRequest & { readonly fromMs?: number };
export type Pause = { readonly days: number; readonly untilMs: number };

export const capOperation = defineOperation<CapChange>('limit-cap', 'none');
export const pauseOperation = defineOperation<Pause>('limit-pause', 'none');

export const LONGEST_PAUSE_DAYS = 365;

export const capUnchanged = defineRefusal<{ player: Player } & CapRequest>('cap-unchanged');
export const limitsChanged = defineRefusal('limits-changed');
export const pausedForLonger = defineRefusal<{ until: Date }>('paused-for-longer');

/** The shop's currencies, and any retired one that still has a cap. */
export function cappable(player: Player): Thing[] {
  const capped = capsOf(player).map(({ currency }) => player.catalog.get(currency));
  return [...new Set([...capped, ...player.catalog.current.currencies])];
}

export function leftToday(player: Player, { currency, amount }: Pick<Cap, 'currency' | 'amount'>): number {
  return Math.max(0, amount - new Bundle(stakesOf(player).today.spent).get(currency));
}

/** `shownAt` is the account's version when the player was asked to confirm. */
export function changeCap(player: Player, request: CapRequest, shownAt: number): Decision<CapChange> {
  const { currency, amount } = request;
  const caps = capsOf(player);
  const current = caps.find((cap) => cap.currency === currency);
  const replacedBy = (cap: Cap): JsonObject =>
    withLimits(player, { caps: [...caps.filter((other) => other !== current), cap] });

  // Choosing the present cap again is how a waiting raise is called off.
  const settled = current?.next ? current.next.amount : (current?.amount ?? null);
  if (amount === settled) throw capUnchanged({ player, ...request });
  if (amount !== null && amount <= (current?.amount ?? amount)) {
    return { state: replacedBy({ currency, amount }), outcome: request };
  }
  if (!current || storedSelfLimits.read(player.state).changedAt > shownAt) throw limitsChanged();
  const atMs = player.now.getTime() + RAISE_WAIT_MS;
  return { state: replacedBy({ ...current, next: { amount, atMs } }), outcome: { ...request, fromMs: atMs } };
}

/** The days count from now, whether or not a pause is running. */
export function startPause(player: Player, days: number): Decision<Pause> {
  requireInRange(days, 1, LONGEST_PAUSE_DAYS);
  const untilMs = player.now.getTime() + days * DAY_MS;
  const until = pausedUntil(player);
  if (until && until.getTime() >= untilMs) throw pausedForLonger({ until });
  return { state: withLimits(player, { pausedUntilMs: untilMs }), outcome: { days, untilMs } };
}

/** A running pause, the caps, and what has been spent against them today. */
export function keptLimits(player: Player): JsonObject {
  const caps = capsOf(player);
  const until = pausedUntil(player);
  if (caps.length === 0 && !until) return {};
  const limits = withLimits(player, { caps, pausedUntilMs: until?.getTime() ?? 0 });
  const { dayEndsMs, today } = stakesOf(player);
  const spent = new Bundle(today.spent).filter((id) => caps.some(({ currency }) => currency === id));
  if (spent.isEmpty) return limits;
  const tally = { ...NO_TALLY, spent: spent.toJSON() };
  return { ...limits, ...storedStakes.write({ dayEndsMs, today: tally, ever: tally }) };
}

function withLimits(player: Player, changes: Partial<SelfLimits>): JsonObject {
  return storedSelfLimits.write({ ...storedSelfLimits.read(player.state), ...changes, changedAt: player.version + 1 });
}
