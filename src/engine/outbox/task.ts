import type { JsonObject } from '../../kernel/json.ts';

export interface TaskId {
  readonly guildId: string;
  readonly kind: string;
  /** Adding a task under a key that is waiting replaces that one. */
  readonly key: string;
}

/** Something to do outside the database once a commit has happened. Payloads are stored: only add keys. */
export interface Task<Payload extends JsonObject = JsonObject> extends TaskId {
  /** The player whose erasure cancels it. */
  readonly userId?: string | null;
  readonly payload: Payload;
  /** It goes sooner if the interaction that added it has been shown in full by then. */
  readonly dueAt: Date;
  /** Counts on from the attempts of the task that it replaces. Default: counts from none. */
  readonly keepsAttempts?: boolean;
}

export interface TaskKind<Payload extends JsonObject> {
  (task: Omit<Task<Payload>, 'kind'>): Task<Payload>;
  readonly kind: string;
  /** A server's tasks are done oldest first, and one that fails holds up the rest. Default: each when it is due. */
  readonly isInOrder: boolean;
}

export function defineTask<Payload extends JsonObject>(kind: string, { isInOrder = false } = {}): TaskKind<Payload> {
  return Object.assign((task: Omit<Task<Payload>, 'kind'>) => ({ ...task, kind }), { kind, isInOrder });
}

export interface ClaimedTask<Payload extends JsonObject = JsonObject> extends Task<Payload> {
  /** Since its last step, this attempt included. */
  readonly attempts: number;
}

/** `retry` waits longer each time. A date is when the task has its next step to take. */
export type Progress = 'done' | 'retry' | Date;

/** May be run again after it has succeeded, if the process dies before that is stored. */
export type Perform<Payload extends JsonObject = JsonObject> = (task: ClaimedTask<Payload>) => Promise<Progress>;
