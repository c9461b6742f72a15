import type { Currency, StreakDay } from '../../catalog/model.ts';
import type { Decision } from '../../engine/game/action.ts';
import { perksOf } from '../../engine/game/perks.ts';
import { type Player, timeZoneSetting, today } from '../../engine/game/player.ts';
import { type Fallback, receive } from '../../engine/game/receiving.ts';
import { defineStored } from '../../engine/game/stored.ts';
import { defineOperation } from '../../engine/ledger/operation.ts';
import { percentOf } from '../../kernel/amount.ts';
import type { BundleJson } from '../../kernel/bundle.ts';
import { Bundle } from '../../kernel/bundle.ts';
import { type Day, latestBelievableDay, startOfDay } from '../../kernel/calendar.ts';
import { defineRefusal } from '../../kernel/refusal.ts';

export type DailyClaim = {
  /** All that was received. */
  readonly reward: BundleJson;
  readonly streak: number;
  /** What the `dailyBonus` perk added. */
  readonly bonus: BundleJson;
  /** What this day of the streak added, and what the player's roles did. Each is absent when it was nothing. */
  readonly forStreak?: BundleJson;
  readonly forRoles?: BundleJson;
  readonly fallbacks: readonly Fallback[];
};

export const dailyOperation = defineOperation<DailyClaim>('daily', 'none');
type LastClaim = { readonly day: Day; readonly streak: number };
export const storedDaily = defineStored<LastClaim | null>('daily', null);

export const noDaily = defineRefusal('no-daily');
export const alreadyClaimed = defineRefusal<{ next: Date }>('already-claimed');

/** Only roles are paid in this shop, and the player has none of them. */
export const dailyNeedsRole = defineRefusal<{ roleIds: readonly string[] }>('daily-needs-role');

export function hasDaily({ catalog }: Pick<Player, 'catalog'>): boolean {
  const { daily, streak, roleIncome } = catalog.current;
  return !daily.isEmpty || streak.length > 0 || roleIncome.length > 0;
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

/** Where a streak of this length stands in the list of rewards, which starts over after its last day. */
function placeInStreak(rewards: readonly StreakDay[], streak: number): number {
  return ((streak - 1) % (rewards.at(-1)?.day ?? 1)) + 1;
}

export interface NextStreakReward {
  readonly inDays: number;
  readonly give: Bundle;
}

/** For a player who has claimed today. */
export function nextStreakReward(player: Player): NextStreakReward | undefined {
  const rewards = player.catalog.current.streak;
  const tomorrow = placeInStreak(rewards, (lastClaimOf(player)?.streak ?? 0) + 1);
  const next = rewards.find(({ day, give }) => day >= tomorrow && !give.isEmpty);
  return next && { inDays: next.day - tomorrow + 1, give: next.give };
}

export function decideDaily(player: Player, roleIds: readonly string[] = []): Decision<DailyClaim> {
  if (!hasDaily(player)) throw noDaily();
  if (!isDailyReady(player)) throw alreadyClaimed({ next: nextDailyAt(player) });
  const day = today(player);
  const last = lastClaimOf(player);
  const streak = last?.day === day - 1 ? last.streak + 1 : 1;
  const { daily, streak: rewards, roleIncome } = player.catalog.current;
  // @everyone has the server's id, and is in no member's list of roles.
  const paidRoles = roleIncome.filter(({ role }) => role === player.guildId || roleIds.includes(role));
  if (daily.isEmpty && rewards.length === 0 && paidRoles.length === 0)
    throw dailyNeedsRole({ roleIds: roleIncome.map(({ role }) => role) });
  const forRoles = Bundle.sum(paidRoles.map(({ give }) => give));
  const forStreak = rewards.find((each) => each.day === placeInStreak(rewards, streak))?.give ?? Bundle.EMPTY;
  const { dailyBonus } = perksOf(player);
  const bonus = daily.map((units) => percentOf(units, dailyBonus));
  const { gain, fallbacks } = receive(player, Bundle.sum([daily, bonus, forStreak, forRoles]));
  return {
    gain,
    state: storedDaily.write({ day, streak }),
    outcome: {
      reward: gain.toJSON(),
      streak,
      bonus: bonus.toJSON(),
      ...(!forStreak.isEmpty && { forStreak: forStreak.toJSON() }),
      ...(!forRoles.isEmpty && { forRoles: forRoles.toJSON() }),
      fallbacks,
    },
  };
}
