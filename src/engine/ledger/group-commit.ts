import { setImmediate } from 'node:timers/promises';
import type { Db } from '../../platform/db/database.ts';
import { commit, type Posting } from './commit.ts';

interface Waiting {
  readonly posting: Posting;
  resolve(isCommitted: boolean): void;
  reject(error: unknown): void;
}

/** A larger group saves little more, and leaves the bot idle while Postgres works through it. */
export const FULL_GROUP = 16;

/** The classes of SQLSTATE that blame the data: a bad value, a broken constraint, or something too large. */
const BAD_DATA = /^(22|23|54)...$/;

/**
 * Postings that arrive while their server has a commit under way go together in its next, or at once when they make
 * a full group. They share the round trip and the flush, which are most of a commit's cost.
 */
export class GroupCommit {
  readonly #db: Db;
  /** Has a key for each server with a commit under way. */
  readonly #waiting = new Map<string, Waiting[]>();

  constructor(db: Db) {
    this.#db = db;
  }

  /** As `commit` does for one posting. An account may have only one waiting. */
  commit(posting: Posting): Promise<boolean> {
    return new Promise((resolve, reject) => {
      const waiting = this.#waiting.get(posting.guildId);
      if (!waiting) void this.#drain(posting.guildId, [{ posting, resolve, reject }]);
      else if (waiting.push({ posting, resolve, reject }) === FULL_GROUP) void this.#send(waiting.splice(0));
    });
  }

  async #drain(guildId: string, waiting: Waiting[]): Promise<void> {
    this.#waiting.set(guildId, waiting);
    // Lets the interactions that have already arrived join in.
    await setImmediate();
    while (waiting.length > 0) await this.#send(waiting.splice(0));
    this.#waiting.delete(guildId);
  }

  async #send(group: readonly Waiting[]): Promise<void> {
    try {
      const postings = group.map(({ posting }) => posting);
      const results = await commit(this.#db, postings);
      for (const [index, { resolve }] of group.entries()) resolve(results[index] as boolean);
    } catch (error) {
      // One player's bad posting must not fail the others.
      if (group.length > 1 && blamesData(error)) await Promise.all(group.map((alone) => this.#send([alone])));
      else for (const { reject } of group) reject(error);
    }
  }
}

function blamesData(error: unknown): boolean {
  const { cause } = error as { cause?: { code?: string } };
  return BAD_DATA.test(cause?.code ?? '');
}
