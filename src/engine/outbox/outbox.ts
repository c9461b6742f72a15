import { EventEmitter } from 'node:events';
import { and, eq, gt, inArray, lte, min, type SQL, sql } from 'drizzle-orm';
import { laterBy } from '../../kernel/calendar.ts';
import type { Db } from '../../platform/db/database.ts';
import { outbox } from './tables.ts';
import type { Perform, Progress, Task, TaskId } from './task.ts';

/** One server's tasks of one kind, which are done in order. */
export type Lane = Omit<TaskId, 'key'>;

type Row = typeof outbox.$inferSelect;

interface Events {
  /** Sent before the commit, which may yet fail. */
  added: [task: Task, requestId: string | undefined];
  postponed: [dueAt: Date];
}

/** Several times as long as Discord is given to answer. */
const CLAIM_MS = 60_000;
const FIRST_RETRY_MS = 15_000;
const SLOWEST_RETRY_MS = 3_600_000;

/** Keeps tasks until they are done, so that each is done at least once, and by one process at a time. */
export class Outbox extends EventEmitter<Events> {
  readonly #db: Db;
  readonly #clock: () => Date;

  constructor(db: Db, clock: () => Date) {
    super();
    this.#db = db;
    this.#clock = clock;
  }

  /** Call it in the transaction that calls for the task. */
  async add(tx: Db, task: Task, requestId?: string): Promise<void> {
    await tx
      .insert(outbox)
      .values(task)
      .onConflictDoUpdate({
        target: [outbox.guildId, outbox.kind, outbox.key],
        set: {
          payload: task.payload,
          dueAt: sql`greatest(excluded.due_at, ${outbox.claimedUntil})`,
          attempts: 0,
          revision: sql`${outbox.revision} + 1`,
        },
      });
    this.emit('added', task, requestId);
  }

  /** Makes a task due now, unless it has been tried or moved since it was added. */
  async hurry(task: Task): Promise<void> {
    const now = this.#clock();
    if (task.dueAt <= now) return;
    await this.#db
      .update(outbox)
      .set({ dueAt: now })
      .where(and(at(task), eq(outbox.attempts, 0), eq(outbox.dueAt, task.dueAt)));
  }

  /** The lanes that have a task due, and when the first of the other tasks will be. */
  async survey(guildIds: readonly string[], kinds: readonly string[]): Promise<{ due: Lane[]; next: Date | null }> {
    const now = this.#clock();
    // One parameter, however many servers there are.
    const isOurs = and(
      sql`${outbox.guildId} = any(string_to_array(${guildIds.join(',')}, ','))`,
      inArray(outbox.kind, [...kinds]),
    );
    const due = await this.#db
      .selectDistinct({ guildId: outbox.guildId, kind: outbox.kind })
      .from(outbox)
      .where(and(isOurs, lte(outbox.dueAt, now)));
    const [later] = await this.#db
      .select({ next: min(outbox.dueAt) })
      .from(outbox)
      .where(and(isOurs, gt(outbox.dueAt, now)));
    return { due, next: later?.next ?? null };
  }

  /** The longest overdue. */
  async firstDueIn({ guildId, kind }: Lane): Promise<TaskId | undefined> {
    const [first] = await this.#db
      .select({ key: outbox.key })
      .from(outbox)
      .where(and(eq(outbox.guildId, guildId), eq(outbox.kind, kind), lte(outbox.dueAt, this.#clock())))
      .orderBy(outbox.dueAt, outbox.key)
      .limit(1);
    return first && { guildId, kind, key: first.key };
  }

  /** Does nothing when the task is not due, or another process has it. */
  async attempt(id: TaskId, perform: Perform): Promise<void> {
    const now = this.#clock();
    const claimedUntil = laterBy(now, CLAIM_MS);
    const [claimed] = await this.#db
      .update(outbox)
      .set({ claimedUntil, dueAt: claimedUntil, attempts: sql`${outbox.attempts} + 1` })
      .where(and(at(id), lte(outbox.dueAt, now)))
      .returning();
    if (!claimed) return;
    let progress: Progress = 'retry';
    try {
      progress = await perform(claimed);
    } finally {
      await this.#settle(claimed, progress);
    }
  }

  async #settle(claimed: Row, progress: Progress): Promise<void> {
    const now = this.#clock();
    const stillClaimed = and(at(claimed), eq(outbox.claimedUntil, claimed.claimedUntil as Date));
    const unchanged = and(stillClaimed, eq(outbox.revision, claimed.revision));
    const waitMs = Math.min(SLOWEST_RETRY_MS, FIRST_RETRY_MS * 2 ** (claimed.attempts - 1));
    const isSettled = await (progress === 'done'
      ? this.#remove(unchanged)
      : this.#release(
          unchanged,
          progress === 'retry' ? { dueAt: laterBy(now, waitMs) } : { dueAt: progress, attempts: 0 },
        ));
    // It was added again meanwhile, so what has just been done may not be all.
    if (!isSettled) await this.#release(stillClaimed, { dueAt: now });
  }

  async #remove(which: SQL | undefined): Promise<boolean> {
    return (await this.#db.delete(outbox).where(which).returning({ key: outbox.key })).length > 0;
  }

  async #release(which: SQL | undefined, next: Pick<Row, 'dueAt'> & Partial<Row>): Promise<boolean> {
    const released = await this.#db
      .update(outbox)
      .set({ ...next, claimedUntil: null })
      .where(which)
      .returning({ key: outbox.key });
    if (released.length > 0) this.emit('postponed', next.dueAt);
    return released.length > 0;
  }
}

function at({ guildId, kind, key }: TaskId): SQL | undefined {
  return and(eq(outbox.guildId, guildId), eq(outbox.kind, kind), eq(outbox.key, key));
}
