import { onThreads } from '../../platform/threads.ts';
import type * as jobs from './worker.ts';

/** A large catalog takes seconds to check or write, and on the main thread every player would wait for it. */
export const inWorker = onThreads<typeof jobs>('features/reseed/worker.js', { maxThreads: 2, idleTimeout: 30_000 });
