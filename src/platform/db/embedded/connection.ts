import type { QueryOptions, Results } from '@electric-sql/pglite';
import { Mutex } from 'async-mutex';
import type { Query } from './protocol.ts';
import type { DatabaseThread } from './thread.ts';

interface Queryable {
  query(text: string, params: unknown[], options: QueryOptions): Promise<Results>;
}

/** The two methods of PGlite that Drizzle calls. There is one session, so a transaction has it to itself. */
export class Connection implements Queryable {
  /** The statements whose plans are worth keeping. */
  readonly reused = new Set<string>();
  readonly #thread: DatabaseThread;
  readonly #session = new Mutex();
  #unanswered = 0;
  #watchdog: NodeJS.Timeout | undefined;

  constructor(thread: DatabaseThread) {
    this.#thread = thread;
    // What is stuck may be a transaction, which would never let go.
    void thread.ended.then(() => this.#session.cancel());
  }

  async query(text: string, params: unknown[], options: QueryOptions): Promise<Results> {
    const release = await this.#turn();
    const answer = this.#ask(this.#queryOf(text, params, options));
    // The thread keeps the order, so the next query need not wait for this answer.
    release();
    return answer;
  }

  async transaction<T>(run: (tx: Queryable) => Promise<T>): Promise<T> {
    const release = await this.#turn();
    try {
      await this.#ask({ text: 'begin' });
      const outcome = await this.#lend(run).catch(async (error: unknown) => {
        await this.#ask({ text: 'rollback' });
        throw error;
      });
      const { command } = await this.#ask({ text: 'commit' });
      if (command === 'COMMIT') return outcome;
      throw Object.assign(new Error('The transaction was rolled back, as a statement in it failed'), { code: '25P02' });
    } finally {
      release();
    }
  }

  /** Gives the database up once queries have waited this long with none answered. */
  watch(seconds: number): void {
    let [answered, silentSeconds] = [this.#thread.answered, 0];
    // It counts ticks, so that time spent asleep or with this thread busy is not held against the database.
    this.#watchdog = setInterval(() => {
      silentSeconds = this.#unanswered > 0 && answered === this.#thread.answered ? silentSeconds + 1 : 0;
      answered = this.#thread.answered;
      if (silentSeconds > seconds)
        this.#thread.abandon(`it answered nothing for ${seconds} s (DATABASE_TIMEOUT_SECONDS)`);
    }, 1_000).unref();
  }

  async close(): Promise<void> {
    await Promise.race([this.#watched(this.#session.waitForUnlock()), this.#thread.ended]);
    await this.#watched(this.#thread.close()).finally(() => clearInterval(this.#watchdog));
  }

  #turn(): Promise<() => void> {
    return this.#watched(this.#session.acquire().catch((error: unknown) => Promise.reject(this.#thread.loss ?? error)));
  }

  async #lend<T>(run: (tx: Queryable) => Promise<T>): Promise<T> {
    let isOpen = true;
    try {
      return await run({
        query: (...query) =>
          isOpen ? this.#ask(this.#queryOf(...query)) : Promise.reject(new Error('The transaction is over')),
      });
    } finally {
      isOpen = false;
    }
  }

  /** Functions cannot be sent to a thread, and all that Drizzle's parsers do is keep the text. */
  #queryOf(text: string, params: unknown[], { rowMode, parsers = {} }: QueryOptions): Query {
    return { text, params, rowMode, unparsed: Object.keys(parsers), isReused: this.reused.has(text) };
  }

  #ask(query: Query): Promise<Results> {
    return this.#watched(this.#thread.ask(query));
  }

  #watched<T>(wait: Promise<T>): Promise<T> {
    this.#unanswered++;
    return wait.finally(() => this.#unanswered--);
  }
}
