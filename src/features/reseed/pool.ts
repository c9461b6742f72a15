import type { Game } from '../../engine/game/game.ts';
import { onThreads } from '../../platform/threads.ts';
import type * as jobs from './worker.ts';

// A thread keeps the memory that it has used, so an idle one soon ends.
const onThread = onThreads<typeof jobs>('features/reseed/worker.js', {
  maxThreads: 2,
  idleTimeout: 2_000,
  // Node.js 24 would let it reach 192 MB.
  resourceLimits: { maxYoungGenerationSizeMb: 16 },
});

/**
 * A large catalog takes seconds to check or write, and on the main thread every player would wait for it. A server
 * has one job at a time, which leaves a thread for the others.
 */
export function inWorker({ turns }: Game, guildId: string): typeof onThread {
  return (name, input) => turns.oneAtATime(guildId, () => onThread(name, input));
}
