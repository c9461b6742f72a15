import { EventEmitter } from 'node:events';
import { and, eq, gt, inArray, lte, min, type SQL, type SQLWrapper, sql } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import { laterBy, latestBelievable } from '../../kernel/calendar.ts';
import { type Db, isAmong } from '../../platform/db/database.ts';
import { outbox } from './tables.ts';
import type { Perform, Progress, Task, TaskId } from './task.ts';

/** One server's tasks of one kind, which a process does one at a time. */
export type Lane = Omit<TaskId, 'key'>;

type Row = typeof outbox.$inferSelect;

interface Events {
  /** Sent before the commit, which may yet fail. */
  added: [task: Task, requestId: string | undefined];
  postponed: [dueAt: Date];
  wanted: [lane: Lane];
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
    const now = this.#clock();
    await tx
      .insert(outbox)
      .values({ ...task, addedAt: now, scheduledAt: now })
      .onConflictDoUpdate({
        target: [outbox.guildId, outbox.kind, outbox.key],
        set: {
          payload: task.payload,
          dueAt: sql`greatest(excluded.due_at, ${outbox.claimedUntil})`,
          scheduledAt: sql`greatest(excluded.scheduled_at, ${outbox.scheduledAt})`,
          attempts: task.keepsAttempts ? undefined : 0,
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

  /** Has this process look at a lane now, for tasks that another process may have added. */
  check(lane: Lane): void {
    this.emit('wanted', lane);
  }

  /** The lanes that have a task due, and when the first of the other tasks will be. */
  async survey(guildIds: readonly string[], kinds: readonly string[]): Promise<{ due: Lane[]; next: Date | null }> {
    const now = this.#clock();
    const isOurs = and(isAmong(outbox.guildId, guildIds), inArray(outbox.kind, [...kinds]));
    // What was scheduled under a wrong clock is due now. A task with a date of its own will give it again.
    await this.#db
      .update(outbox)
      .set({
        dueAt: now,
        scheduledAt: now,
        claimedUntil: null,
        addedAt: sql`least(${outbox.addedAt}, ${now.toISOString()})`,
      })
      .where(and(isOurs, gt(outbox.scheduledAt, latestBelievable(now))));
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

  /** The task whose turn is next, due or not. */
  async firstIn({ guildId, kind }: Lane, isInOrder: boolean): Promise<Pick<Row, 'key' | 'dueAt'> | undefined> {
    const [first] = await this.#db
      .select({ key: outbox.key, dueAt: outbox.dueAt })
      .from(outbox)
      .where(and(eq(outbox.guildId, guildId), eq(outbox.kind, kind)))
      .orderBy(isInOrder ? outbox.addedAt : outbox.dueAt, outbox.key)
      .limit(1);
    return first;
  }

  /** Does nothing when the task is not due, or another process has it. After a throw, it waits for its claim to run out. */
  async attempt(id: TaskId, perform: Perform): Promise<void> {
    const now = this.#clock();
    const claimedUntil = laterBy(now, CLAIM_MS);
    const [claimed] = await this.#db
      .update(outbox)
      .set({ claimedUntil, dueAt: claimedUntil, scheduledAt: now, attempts: sql`${outbox.attempts} + 1` })
      .where(and(at(id), lte(outbox.dueAt, now)))
      .returning();
    if (claimed) await this.#settle(claimed, await perform(claimed));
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
      .set({ ...next, scheduledAt: this.#clock(), claimedUntil: null })
      .where(which)
      .returning({ key: outbox.key });
    if (released.length > 0) this.emit('postponed', next.dueAt);
    return released.length > 0;
  }
}

/** For a query of another table: a column of each row's task, which is null where there is none. */
export function ofTask(column: PgColumn, id: Record<keyof TaskId, string | SQLWrapper>): SQL {
  return sql`(select ${column} from ${outbox} where ${at(id)})`.mapWith(column);
}

function at({ guildId, kind, key }: Record<keyof TaskId, string | SQLWrapper>): SQL | undefined {
  return and(eq(outbox.guildId, guildId), eq(outbox.kind, kind), eq(outbox.key, key));
}
