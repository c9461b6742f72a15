import type { Currency } from '../../catalog/model.ts';
import type { Decision } from '../../engine/game/action.ts';
import { perksOf } from '../../engine/game/perks.ts';
import { type Player, timeZoneSetting, today } from '../../engine/game/player.ts';
import { type Fallback, receive } from '../../engine/game/receiving.ts';
import { defineStored } from '../../engine/game/stored.ts';
import { defineOperation } from '../../engine/ledger/operation.ts';
import { percentOf } from '../../kernel/amount.ts';
import type { BundleJson } from '../../kernel/bundle.ts';
import { type Day, latestBelievableDay, startOfDay } from '../../kernel/calendar.ts';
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
type LastClaim = { readonly day: Day; readonly streak: number };
export const storedDaily = defineStored<LastClaim | null>('daily', null);

export const noDaily = defineRefusal('no-daily');
export const alreadyClaimed = defineRefusal<{ next: Date }>('already-claimed');

export function hasDaily(player: Player): boolean {
  return !player.catalog.current.daily.isEmpty;
}

/** A claim that a wrong clock put in the future does not count. */
export function lastClaimOf({ state, now }: Player): LastClaim | null {
  const last = storedDaily.read(state);
  return last && last.day <= latestBelievableDay(now) ? last : null;
}

export function isDailyReady(player: Player): boolean {
  const last = lastClaimOf(player);
  // Not "a different day": moving the server's time zone west must not pay a day twice.
  return hasDaily(player) && (!last || last.day < today(player));
}

export function nextDailyAt(player: Player): Date {
  const lastDay = lastClaimOf(player)?.day ?? today(player);
  return startOfDay(lastDay + 1, timeZoneSetting.read(player.settings));
}

/** Every currency of the shop, and the retired ones that the player still has. */
export function currenciesOf({ catalog, holdings }: Player): Currency[] {
  return catalog.every('currency').filter(({ id, retired }) => !retired || holdings.get(id) > 0);
}

export function decideDaily(player: Player): Decision<DailyClaim> {
  if (!hasDaily(player)) throw noDaily();
  if (!isDailyReady(player)) throw alreadyClaimed({ next: nextDailyAt(player) });
  const day = today(player);
  const last = lastClaimOf(player);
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
