/** A calendar day, counted from 1970-01-01, so that "yesterday" is always one less whatever the clocks did. */
export type Day = number;

export const DAY_MS = 86_400_000;
export const HOUR_MS = 3_600_000;
const EASTERNMOST_MS = 14 * HOUR_MS;
/** Keeps a stack of ten-year potions within what a date can hold. */
const LATEST_MS = Date.UTC(9999, 0);
const formats = new Map<string, Intl.DateTimeFormat>();

export function hoursToMs(hours: number): number {
  return Math.max(1, Math.round(hours * HOUR_MS));
}

export function laterBy(instant: Date, ms: number): Date {
  return new Date(Math.min(LATEST_MS, instant.getTime() + ms));
}

export function dayOf(instant: Date, timeZone: string): Day {
  const format = formats.get(timeZone) ?? new Intl.DateTimeFormat('en-US', { timeZone });
  formats.set(timeZone, format);
  const parts = format.formatToParts(instant);
  const part = (type: string): number => Number(parts.find((each) => each.type === type)?.value);
  return Date.UTC(part('year'), part('month') - 1, part('day')) / DAY_MS;
}

/** Day 0 was a Thursday. */
export function mondayOf(day: Day): Day {
  return day - ((day + 3) % 7);
}

/** Found by bisection, because a day need not begin at midnight where the clocks change then. */
export function startOfDay(day: Day, timeZone: string): Date {
  const MINUTE_MS = 60_000;
  let before = ((day - 1) * DAY_MS) / MINUTE_MS;
  let after = ((day + 1) * DAY_MS) / MINUTE_MS;
  while (after - before > 1) {
    const middle = Math.floor((before + after) / 2);
    if (dayOf(new Date(middle * MINUTE_MS), timeZone) < day) before = middle;
    else after = middle;
  }
  return new Date(after * MINUTE_MS);
}

/** Whether the day has ended in every time zone, so that no change of zone can bring it back. */
export function isOverEverywhere(day: Day, instant: Date): boolean {
  return day < dayOf(instant, 'Etc/GMT+12');
}

/** Allows an hour for two hosts' clocks to differ, and for one to be corrected by a step. */
export function latestBelievable(now: Date): Date {
  return laterBy(now, HOUR_MS);
}

/** Whether something is stored as having happened at a time that is still to come. */
export function isFromWrongClock(happenedAtMs: number, now: Date): boolean {
  return happenedAtMs > latestBelievable(now).getTime();
}

/** The latest day that has begun in any time zone. No change of zone explains a stored one beyond it: a wrong clock does. */
export function latestBelievableDay(now: Date): Day {
  return Math.floor((latestBelievable(now).getTime() + EASTERNMOST_MS) / DAY_MS);
}

/** When Discord made the thing that has this id, by its own clock. */
export function timeOfId(id: string): number {
  return Number(BigInt(id) >> 22n) + Date.UTC(2015, 0);
}
