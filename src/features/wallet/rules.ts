import type { Decision } from '../../engine/game/action.ts';
import { perksOf } from '../../engine/game/perks.ts';
import { type Player, timeZoneSetting, today } from '../../engine/game/player.ts';
import { type Fallback, receive } from '../../engine/game/receiving.ts';
import { defineStored } from '../../engine/game/stored.ts';
import { defineOperation } from '../../engine/ledger/operation.ts';
import { percentOf } from '../../kernel/amount.ts';
import type { BundleJson } from '../../kernel/bundle.ts';
import { type Day, startOfDay } from '../../kernel/calendar.ts';
import { defineRefusal } from '../../kernel/refusal.ts';

export type DailyClaim = {
  /** All that was received. */
  readonly reward: BundleJson;
  readonly streak: number;
  /** What the `dailyBonus` perk added. */
  readonly bonus: BundleJson;
  readonly fallbacks: readonly Fallback[];
};

export const dailyOperation = defineOperation<DailyClaim>('daily', 'none');
export const storedDaily = defineStored<{ readonly day: Day; readonly streak: number } | null>('daily', null);

export const noDaily = defineRefusal('no-daily');
export const alreadyClaimed = defineRefusal<{ next: Date }>('already-claimed');

export function hasDaily(player: Player): boolean {
  return !player.catalog.current.daily.isEmpty;
}

export function isDailyReady(player: Player): boolean {
  const last = storedDaily.read(player.state);
  // Not "a different day": moving the server's time zone west must not pay a day twice.
  return hasDaily(player) && (!last || last.day < today(player));
}

export function nextDailyAt(player: Player): Date {
  const lastDay = storedDaily.read(player.state)?.day ?? today(player);
  return startOfDay(lastDay + 1, timeZoneSetting.read(player.settings));
}

export function claimDaily(player: Player): Decision<DailyClaim> {
  if (!hasDaily(player)) throw noDaily();
  if (!isDailyReady(player)) throw alreadyClaimed({ next: nextDailyAt(player) });
  const day = today(player);
  const last = storedDaily.read(player.state);
  const streak = last?.day === day - 1 ? last.streak + 1 : 1;
  const { daily } = player.catalog.current;
  const { dailyBonus } = perksOf(player);
  const bonus = daily.map((units) => percentOf(units, dailyBonus));
  const { gain, fallbacks } = receive(player, daily.plus(bonus));
  return {
    gain,
    state: storedDaily.write({ day, streak }),
    outcome: { reward: gain.toJSON(), streak, bonus: bonus.toJSON(), fallbacks },
  };
}
