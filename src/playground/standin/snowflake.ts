const DISCORD_EPOCH_MS = 1_420_070_400_000n;

let last = 0n;

/** A Discord id: its top bits are the time, and no two from one process are equal. */
export function snowflake(): string {
  const now = (BigInt(Date.now()) - DISCORD_EPOCH_MS) << 22n;
  last = now > last ? now : last + 1n;
  return String(last);
}
