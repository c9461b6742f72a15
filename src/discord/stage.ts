import { setTimeout as sleep } from 'node:timers/promises';

export interface StageSettings {
  /** Waits between frames, and may end early once the signal is aborted. */
  readonly pause?: (milliseconds: number, signal: AbortSignal) => Promise<unknown>;
  readonly pictures?: boolean;
}

/** What a running show can ask of the stage. */
export interface Cue {
  /** A press has taken the message over, so the show must not touch it again. */
  readonly interrupted: AbortSignal;
  /** Ends early on an interruption or a stop. */
  pause(milliseconds: number): Promise<void>;
}

/** With more interactions than this under way, a frill is left out. Pictures cost most, so they go first. */
export const MOST_UNDER_WAY = { pictures: 24, frames: 100 } as const;

/** Runs the shows that go on editing a message after it is delivered, and says which frills the bot has time for. */
export class Stage {
  readonly #pause: NonNullable<StageSettings['pause']>;
  readonly #pictures: boolean;
  readonly #underWay: () => number;
  readonly #shows = new Map<string, { interruption: AbortController; haste: AbortController; ended: Promise<void> }>();
  #isClosing = false;

  constructor({ pause = interruptibleSleep, pictures = true }: StageSettings, underWay: () => number) {
    this.#pause = pause;
    this.#pictures = pictures;
    this.#underWay = underWay;
  }

  affords(frill: keyof typeof MOST_UNDER_WAY): boolean {
    return !this.#isClosing && (frill === 'frames' || this.#pictures) && this.#underWay() <= MOST_UNDER_WAY[frill];
  }

  /** One show runs under a key at a time: a later one interrupts an earlier one. */
  async perform(key: string, show: (cue: Cue) => Promise<void>): Promise<void> {
    const [interruption, haste] = [new AbortController(), new AbortController()];
    const pause = async (milliseconds: number): Promise<void> => {
      if (!haste.signal.aborted && !this.#isClosing) await this.#pause(milliseconds, haste.signal);
    };
    const ended = this.interrupt(key).then(() => show({ interrupted: interruption.signal, pause }));
    const running = { interruption, haste, ended };
    this.#shows.set(key, running);
    try {
      await ended;
    } finally {
      if (this.#shows.get(key) === running) this.#shows.delete(key);
    }
  }

  /** Resolves once the show's last edit has landed, so that it cannot overwrite the caller's. */
  async interrupt(key: string): Promise<void> {
    const show = this.#shows.get(key);
    show?.interruption.abort();
    show?.haste.abort();
    await Promise.allSettled([show?.ended]);
  }

  /** Hurries every show to its end. */
  close(): void {
    this.#isClosing = true;
    for (const { haste } of this.#shows.values()) haste.abort();
  }
}

async function interruptibleSleep(milliseconds: number, signal: AbortSignal): Promise<void> {
  // It rejects only when it is aborted.
  await sleep(milliseconds, undefined, { signal }).catch(() => {});
}
