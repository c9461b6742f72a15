import { Piscina } from 'piscina';
import { lazy } from '../../core/lazy.ts';
import type * as jobs from './worker.ts';

type Jobs = typeof jobs;

const pool = lazy(
  () =>
    new Piscina({
      // By way of the root, because a thread needs the built file even when this one is run from its source.
      filename: new URL('../../../dist/features/reseed/worker.js', import.meta.url).href,
      minThreads: 0,
      maxThreads: 2,
      idleTimeout: 30_000,
    }),
);

/** A large catalog takes seconds to check or write, and on the main thread every player would wait for it. */
export function inWorker<Name extends keyof Jobs>(
  name: Name,
  input: Parameters<Jobs[Name]>[0],
): Promise<ReturnType<Jobs[Name]>> {
  return pool().run(input, { name });
}
