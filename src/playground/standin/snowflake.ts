const DISCORD_EPOCH_MS = 1_420_070_400_000n;

let last = 0n;
let aheadMs = 0;

/** The time by Discord's clock. */
export function discordNow(): Date {
  return new Date(Date.now() + aheadMs);
}

/** Moves Discord's clock on, so that a script need not wait as long as a person would. */
export function passTime(milliseconds: number): void {
  aheadMs += milliseconds;
}

/** A Discord id: its top bits are the time, and no two from one process are equal. */
export function snowflake(): string {
  const now = (BigInt(discordNow().getTime()) - DISCORD_EPOCH_MS) << 22n;
  last = now > last ? now : last + 1n;
  return String(last);
}
