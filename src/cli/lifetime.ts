import { setFlagsFromString } from 'node:v8';
import type { Logger } from 'pino';

/** Within the 30 s that Kubernetes allows. Giving up is as safe as being killed, but says why. */
const STOP_WITHIN_MS = 20_000;
const LINGER_MS = 1_000;
/** Windows has no SIGTERM. It sends SIGHUP when the console's window is closed, and SIGBREAK for Ctrl+Break. */
export const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK'] as const;

/**
 * V8 sizes its heap by the machine, not by what the host allows, and with the embedded database that passes 400 MB.
 * Call it before the bot's modules load: on Node.js 24, loading Drizzle alone would grow the heap by 150 MB.
 */
export function tuneGarbageCollector(): void {
  // Garbage could otherwise grow to three times what is live.
  setFlagsFromString('--heap-growing-percent=20');
  // Keeps the young generation at its first size. Node.js 24 would let it reach 128 MB.
  setFlagsFromString('--semi-space-growth-factor=1');
}

/** Without the embedded database there is room for it, and a small one costs over a quarter of the bot's speed. */
export function letHeapGrow(): void {
  setFlagsFromString('--heap-growing-percent=40');
  setFlagsFromString('--semi-space-growth-factor=2');
}

export function stopSignal(): Promise<NodeJS.Signals> {
  return new Promise((resolve) => {
    // `on`, not `once`: npm passes on a Ctrl+C that the terminal has already sent.
    for (const signal of STOP_SIGNALS) process.on(signal, resolve);
  });
}

/** Node would print every property of the error, and those of discord.js and Drizzle hold tokens and secrets. */
export function exitOnCrash(log: Logger): void {
  // An unhandled rejection arrives here too.
  process.on('uncaughtException', (error, origin) => {
    log.fatal({ err: error, origin }, 'Ravenbox crashed');
    process.exit(1);
  });
}

export function exitIfStopDrags(log: Logger, underWay: () => number): void {
  setTimeout(() => {
    log.fatal({ underWay: underWay() }, 'Gave up waiting for work under way');
    process.exit(1);
  }, STOP_WITHIN_MS).unref();
}

/** A discord.js client that is destroyed between two attempts to connect goes on trying, and would keep Node alive. */
export function exitSoon(): void {
  setTimeout(() => process.exit(), LINGER_MS).unref();
}
