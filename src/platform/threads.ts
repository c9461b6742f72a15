import { Piscina } from 'piscina';
import { lazy } from '../kernel/lazy.ts';

type Options = NonNullable<ConstructorParameters<typeof Piscina>[0]>;

export type Runner<Jobs extends Record<keyof Jobs, (input: never) => unknown>> = <Name extends keyof Jobs & string>(
  name: Name,
  input: Parameters<Jobs[Name]>[0],
) => Promise<Awaited<ReturnType<Jobs[Name]>>>;

/** By way of the root, because a thread needs the built file even when this one is run from its source. */
export function builtFile(file: string): URL {
  return new URL(`../../dist/${file}`, import.meta.url);
}

type Pool = <Jobs extends Record<keyof Jobs, (input: never) => unknown>>(file: string) => Runner<Jobs>;

/** Threads that start when they have a job, and can run the exports of any built file, such as `discord/pictures/worker.js`. */
export function threadPool(options: Options): Pool {
  // A thread that dies rejects any job it had. Unheard, the death of an idle one would end the process.
  const pool = lazy(() => new Piscina({ ...options, minThreads: 0 }).on('error', () => {}));
  // The job names the file, and so fails if it cannot be loaded. Were it the pool's, the job would wait for ever.
  return (file) => (name, input) => pool().run(input, { filename: builtFile(file).href, name });
}

/** A pool for one file. */
export function onThreads<Jobs extends Record<keyof Jobs, (input: never) => unknown>>(
  file: string,
  options: Options,
): Runner<Jobs> {
  return threadPool(options)<Jobs>(file);
}
