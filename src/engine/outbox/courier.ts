import { Semaphore } from 'async-mutex';
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import { laterBy } from '../../kernel/calendar.ts';
import { Alarm } from '../../platform/alarm.ts';
import type { Lane, Outbox } from './outbox.ts';
import type { Perform, Task, TaskId } from './task.ts';

export interface CourierOptions {
  readonly outbox: Outbox;
  readonly clock: () => Date;
  readonly log: Logger;
  /** By kind of task. A throw is logged, and is a `retry`. */
  readonly performers: ReadonlyMap<string, { readonly isInOrder: boolean; readonly perform: Perform }>;
  /** The servers that this process can reach now. It leaves all others alone. */
  guildIds(): readonly string[];
  /** Whether a server is one of those. */
  reaches(guildId: string): boolean;
}

/** Leaves most of the database's connections, and of Discord's requests a second, to players. */
const MOST_AT_ONCE = 8;
/** A task is heard of before its commit. */
const COMMIT_MS = 1_000;
const RECHECK_MS = 60_000;

/** Works through the outbox. It wakes when a task is added or falls due, so an idle bot leaves its database idle. */
export class Courier {
  readonly #options: CourierOptions;
  readonly #alarm: Alarm;
  readonly #turns = new Semaphore(MOST_AT_ONCE);
  /** Has a key for each lane being worked, which is true when it has been asked for again meanwhile. */
  readonly #lanes = new Map<string, boolean>();
  readonly #underWay = new Set<Promise<void>>();
  // Bounded, because not every request is an interaction that ends here.
  readonly #addedBy = new LRUCache<string, Task[]>({ max: 2_000 });
  #hasHeardOfTask = false;
  #isStopping = false;

  constructor(options: CourierOptions) {
    this.#options = options;
    this.#alarm = new Alarm(options.clock, () => this.#wake());
    options.outbox.on('added', this.#noteAdded).on('postponed', this.#wakeAt).on('wanted', this.#work);
  }

  /** Until then it has no timer, and does only what it is asked to. */
  start(): void {
    this.#alarm.enable();
    this.#wakeAt(this.#options.clock());
  }

  /** Resolves once all that is due has been tried. */
  async deliverDue(): Promise<void> {
    const { outbox, guildIds, performers } = this.#options;
    this.#track(async () => {
      const { due, next } = await outbox.survey(guildIds(), [...performers.keys()]);
      for (const lane of due) this.#work(lane);
      if (next) this.#wakeAt(next);
    });
    await this.settled();
  }

  /** Sends what an interaction added. It has been shown in full, so no news can spoil a reveal. */
  follow(requestId: string): void {
    const tasks = this.#addedBy.get(requestId) ?? [];
    this.#addedBy.delete(requestId);
    for (const task of tasks) this.#track(() => this.#options.outbox.hurry(task).then(() => this.#work(task)));
    this.recheck();
  }

  /** Looks again within a minute, for what no event tells of: tasks from the command line or from another process. */
  recheck(): void {
    this.#wakeAt(laterBy(this.#options.clock(), RECHECK_MS));
  }

  async settled(): Promise<void> {
    while (this.#underWay.size > 0) await Promise.all(this.#underWay);
  }

  /** Finishes the tasks in hand. The rest stay in the database. */
  async stop(): Promise<void> {
    this.#isStopping = true;
    this.#alarm.disable();
    this.#options.outbox.off('added', this.#noteAdded).off('postponed', this.#wakeAt).off('wanted', this.#work);
    await this.settled();
  }

  #wake(): void {
    // Its commit may be slower than this look.
    if (this.#hasHeardOfTask) this.recheck();
    this.#hasHeardOfTask = false;
    void this.deliverDue();
  }

  readonly #wakeAt = (instant: Date): void => this.#alarm.ringBy(instant);

  readonly #noteAdded = (task: Task, requestId: string | undefined): void => {
    this.#hasHeardOfTask = true;
    if (requestId) this.#addedBy.set(requestId, [...(this.#addedBy.get(requestId) ?? []), task]);
    this.#wakeAt(new Date(Math.max(task.dueAt.getTime(), this.#options.clock().getTime() + COMMIT_MS)));
  };

  /** Lanes take turns task by task, so a slow channel holds up no other. */
  readonly #work = (lane: Lane): void => {
    const name = `${lane.guildId}:${lane.kind}`;
    const isBeingWorked = this.#lanes.has(name);
    this.#lanes.set(name, true);
    if (isBeingWorked) return;
    this.#track(async () => {
      try {
        while (this.#lanes.get(name) && !this.#isStopping) {
          this.#lanes.set(name, false);
          if (await this.#turns.runExclusive(() => this.#attemptFirstIn(lane))) this.#lanes.set(name, true);
        }
      } finally {
        this.#lanes.delete(name);
      }
    });
  };

  /** False when it is not due, there is none, or its server is out of reach. */
  async #attemptFirstIn({ guildId, kind }: Lane): Promise<boolean> {
    const { outbox, performers, clock, reaches } = this.#options;
    const performer = reaches(guildId) && performers.get(kind);
    const first = performer && !this.#isStopping && (await outbox.firstIn({ guildId, kind }, performer.isInOrder));
    if (!first) return false;
    if (first.dueAt > clock()) {
      this.#wakeAt(first.dueAt);
      return false;
    }
    const id = { guildId, kind, key: first.key };
    await outbox.attempt(id, (task) => performer.perform(task).catch((error: unknown) => this.#noteFailure(error, id)));
    return true;
  }

  #noteFailure(error: unknown, { guildId, kind }: TaskId): 'retry' {
    this.#options.log.warn({ err: error, guild: guildId, task: kind }, 'A task failed, and will be tried again');
    return 'retry';
  }

  #track(work: () => Promise<void>): void {
    const running = work()
      .catch((error: unknown) => {
        this.#options.log.error({ err: error }, 'The outbox could not be read');
        this.recheck();
      })
      .finally(() => this.#underWay.delete(running));
    this.#underWay.add(running);
  }
}
