import type { Game } from '../../engine/game/game.ts';
import { type Runner, threadPool } from '../../platform/threads.ts';
import type * as jobs from './worker.ts';

type InWorker<Jobs extends Record<keyof Jobs, (input: never) => unknown>> = (
  game: Game,
  guildId: string,
) => Runner<Jobs>;

// A thread keeps the memory that it has used, so an idle one soon ends.
const pool = threadPool({
  maxThreads: 2,
  idleTimeout: 2_000,
  // Node.js 24 would let it reach 192 MB.
  resourceLimits: { maxYoungGenerationSizeMb: 16 },
});

/**
 * A large catalog takes seconds to make, check or write, and on the main thread every player would wait for it.
 * Every way in shares these threads. A server has one job at a time, which leaves a thread for the others.
 */
export function catalogWorker<Jobs extends Record<keyof Jobs, (input: never) => unknown>>(
  file: string,
): InWorker<Jobs> {
  const onThread = pool<Jobs>(file);
  return ({ turns }, guildId) =>
    (name, input) =>
      turns.oneAtATime(guildId, () => onThread(name, input));
}

export const inWorker: InWorker<typeof jobs> = catalogWorker('features/reseed/worker.js');
