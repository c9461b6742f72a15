import { percentOf } from '../../core/amount.ts';
import type { BundleJson } from '../../core/bundle.ts';
import { type Day, startOfDay } from '../../core/calendar.ts';
import { defineRefusal } from '../../core/refusal.ts';
import type { Decision } from '../../game/action.ts';
import { perksOf } from '../../game/perks.ts';
import { type Player, timeZoneSetting, today } from '../../game/player.ts';
import { type Fallback, receive } from '../../game/receiving.ts';
import { defineSlice } from '../../game/slice.ts';
import { defineOperation } from '../../ledger/operation.ts';

export type DailyClaim = {
  /** All that was received. */
  readonly reward: BundleJson;
  readonly streak: number;
  /** What the `dailyBonus` perk added. */
  readonly bonus: BundleJson;
  readonly fallbacks: readonly Fallback[];
};

export const dailyOperation = defineOperation<DailyClaim>('daily', 'none');
export const dailySlice = defineSlice<{ readonly day: Day; readonly streak: number } | null>('daily', null);

export const noDaily = defineRefusal('no-daily');
export const alreadyClaimed = defineRefusal<{ next: Date }>('already-claimed');

export function hasDaily(player: Player): boolean {
  return !player.catalog.current.daily.isEmpty;
}

export function isDailyReady(player: Player): boolean {
  const last = dailySlice.read(player.state);
  // Not "a different day": moving the server's time zone west must not pay a day twice.
  return hasDaily(player) && (!last || last.day < today(player));
}

export function nextDailyAt(player: Player): Date {
  const lastDay = dailySlice.read(player.state)?.day ?? today(player);
  return startOfDay(lastDay + 1, timeZoneSetting.read(player.settings));
}

export function claimDaily(player: Player): Decision<DailyClaim> {
  if (!hasDaily(player)) throw noDaily();
  if (!isDailyReady(player)) throw alreadyClaimed({ next: nextDailyAt(player) });
  const day = today(player);
  const last = dailySlice.read(player.state);
  const streak = last?.day === day - 1 ? last.streak + 1 : 1;
  const { daily } = player.catalog.current;
  const { dailyBonus } = perksOf(player);
  const bonus = daily.map((units) => percentOf(units, dailyBonus));
  const { gain, fallbacks } = receive(player, daily.plus(bonus));
  return {
    gain,
    state: dailySlice.write({ day, streak }),
    outcome: { reward: gain.toJSON(), streak, bonus: bonus.toJSON(), fallbacks },
  };
}
