import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Results } from '@electric-sql/pglite';
import type { Logger } from 'pino';
import { OperatorError, rootMessage } from '../../../kernel/operator-error.ts';
import { atMostEvery } from '../../log.ts';
import { builtFile } from '../../threads.ts';
import type { Query, Report, Request } from './protocol.ts';

const DISK_FULL = '53100';
const REPEAT_AFTER_MS = 60_000;

interface Waiter {
  resolve(result: Results): void;
  reject(error: Error): void;
}

/** The thread that PGlite runs on, as the main thread sees it. */
export class DatabaseThread {
  /** Resolves once the thread has gone: to the reason, unless it was closed cleanly. */
  readonly ended: Promise<OperatorError | undefined>;
  /** How many queries it has answered. */
  answered = 0;
  readonly #worker: Worker;
  readonly #directory: string;
  readonly #log: Logger;
  readonly #waiting: Waiter[] = [];
  readonly #warnOfDisk = atMostEvery(REPEAT_AFTER_MS);
  readonly #warnOfUpkeep = atMostEvery(REPEAT_AFTER_MS);
  #loss: OperatorError | undefined;
  #isClosed = false;

  constructor(directory: string, log: Logger) {
    this.#directory = directory;
    this.#log = log;
    this.#worker = new Worker(builtFile('platform/db/embedded/worker.js'), {
      workerData: join(directory, 'pglite'),
      resourceLimits: { maxYoungGenerationSizeMb: 4 },
    })
      .on('message', (report: Report) => this.#hear(report))
      .on('error', (error) => this.abandon(rootMessage(error)));
    this.ended = new Promise((resolve) => this.#worker.once('exit', () => resolve(this.#loss)));
  }

  /** Why it was given up, if it was. */
  get loss(): OperatorError | undefined {
    return this.#loss;
  }

  ask(query: Query): Promise<Results> {
    return new Promise((resolve, reject) => {
      if (this.#loss || this.#isClosed) throw this.#loss ?? new Error('The embedded database is closed');
      this.#send(query);
      this.#waiting.push({ resolve, reject });
    });
  }

  /** After what has been asked already. It rejects if the thread was lost, then or earlier. */
  async close(): Promise<void> {
    this.#isClosed = true;
    this.#send('close');
    const loss = await this.ended;
    if (loss) throw loss;
  }

  /** As safe as a kill: the next start replays the log. */
  abandon(reason: string): void {
    this.#loss ??= new OperatorError(
      /no space left|quota exceeded/i.test(reason)
        ? this.#diskIsFull()
        : `The embedded database in ${this.#directory} stopped: ${reason}.`,
    );
    for (const { reject } of this.#waiting.splice(0)) reject(this.#loss);
    void this.#worker.terminate();
  }

  #send(request: Request): void {
    this.#worker.postMessage(request);
    this.#worker.ref();
  }

  #hear(report: Report): void {
    if (report.kind === 'crash') {
      this.abandon(report.reason);
    } else if (report.kind === 'result') {
      this.#next()?.resolve(report.result);
    } else {
      const err = Object.assign(new Error(report.failure.message), report.failure);
      if (err.code === DISK_FULL) this.#warnOfDisk(() => this.#log.error(this.#diskIsFull()));
      if (report.kind === 'failure') this.#next()?.reject(err);
      else this.#warnOfUpkeep(() => this.#log.error({ err }, 'Database maintenance failed'));
    }
  }

  #next(): Waiter | undefined {
    this.answered++;
    // An idle database does not keep the process alive.
    if (this.#waiting.length === 1 && !this.#isClosed) this.#worker.unref();
    return this.#waiting.shift();
  }

  #diskIsFull(): string {
    return `The disk that holds ${this.#directory} is full. Free some space: nothing that was saved is lost.`;
  }
}
