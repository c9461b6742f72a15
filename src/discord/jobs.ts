import { setTimeout as sleep } from 'node:timers/promises';
import type { Services } from './context.ts';

export interface JobContext extends Services {
  /** The servers of this process's shards that Discord can reach now. A job leaves all others alone. */
  readonly guildIds: readonly string[];
  /** Aborted when the bot is stopping, which waits for the job: finish the piece in hand and return. */
  readonly stopping: AbortSignal;
}

/**
 * Work that no interaction asks for. What is due must be in the database, by the game's clock, and each piece
 * must be claimed there: during a deploy, two processes run the job for the same servers.
 */
export interface Job {
  readonly name: string;
  /** The pause between one run's end and the next. The first run is at start-up. */
  readonly everyMs: number;
  run(context: JobContext): Promise<void>;
}

/** Runs the features' jobs. One that fails is logged, and runs again at its next turn. */
export class Jobs {
  readonly #services: Services;
  readonly #jobs: readonly Job[];
  readonly #stopper = new AbortController();
  #repeating: Promise<void>[] = [];

  constructor(services: Services, jobs: readonly Job[]) {
    this.#services = services;
    this.#jobs = jobs;
  }

  start(): void {
    this.#repeating = this.#jobs.map((job) => this.#repeat(job));
  }

  async runOnce(): Promise<void> {
    await Promise.all(this.#jobs.map((job) => this.#run(job)));
  }

  async stop(): Promise<void> {
    this.#stopper.abort();
    await Promise.all(this.#repeating);
  }

  async #repeat(job: Job): Promise<void> {
    const { signal } = this.#stopper;
    while (!signal.aborted) {
      await this.#run(job);
      // It rejects only when aborted, which ends the loop.
      await sleep(job.everyMs, undefined, { signal }).catch(() => {});
    }
  }

  async #run(job: Job): Promise<void> {
    const { client, log } = this.#services;
    const guildIds = reachableGuildIds(client);
    try {
      await job.run({ ...this.#services, guildIds, stopping: this.#stopper.signal });
    } catch (error) {
      log.error({ err: error, job: job.name }, 'A job failed');
    }
  }
}

export function reachableGuildIds(client: Services['client']): string[] {
  return [...client.guilds.cache.filter((guild) => guild.available).keys()];
}
