import { setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import type { Delivery } from './screens/screen.ts';

export interface AnimationSettings {
  /** Waits between frames, and may end early once the signal is aborted. */
  readonly pause?: (milliseconds: number, signal: AbortSignal) => Promise<unknown>;
  readonly pictures?: boolean;
}

/** What a running animation can do. */
export interface Playback extends Pick<Delivery, 'redraw'> {
  /** A press has taken the message over, and `redraw` no longer touches it. */
  isInterrupted(): boolean;
  /** Ends early on an interruption or a stop. */
  pause(milliseconds: number): Promise<void>;
}

interface Booking {
  isInterrupted: boolean;
  readonly haste: AbortController;
  ended?: Promise<void>;
}

/** With more interactions than this under way, an extra is left out. Pictures cost most, so they go first. */
export const MOST_UNDER_WAY = { pictures: 24, frames: 100 } as const;

/** Runs the animations that go on editing a message after it is delivered, and says which extras the bot has time for. */
export class Animations {
  readonly #pause: NonNullable<AnimationSettings['pause']>;
  readonly #pictures: boolean;
  readonly #underWay: () => number;
  // Bounded, because the booking of a message that is never delivered is never used.
  readonly #bookings = new LRUCache<string, Booking>({ max: 2_000 });
  #isClosing = false;

  constructor({ pause = interruptibleSleep, pictures = true }: AnimationSettings, underWay: () => number) {
    this.#pause = pause;
    this.#pictures = pictures;
    this.#underWay = underWay;
  }

  get isCrowded(): boolean {
    return this.#underWay() > MOST_UNDER_WAY.frames;
  }

  affords(extra: keyof typeof MOST_UNDER_WAY): boolean {
    return !this.#isClosing && (extra === 'frames' || this.#pictures) && this.#underWay() <= MOST_UNDER_WAY[extra];
  }

  /**
   * Returns a screen's `afterwards`. The animation is booked at once, as a press can arrive before the bot hears that
   * the message was delivered.
   */
  book(key: string, play: (playback: Playback) => Promise<void>): (delivery: Delivery) => Promise<void> {
    const booking: Booking = { isInterrupted: false, haste: new AbortController() };
    const { signal } = booking.haste;
    this.#bookings.set(key, booking);
    return async (delivery) => {
      booking.ended = play({
        isInterrupted: () => booking.isInterrupted,
        redraw: async (screen) => (booking.isInterrupted ? undefined : delivery.redraw(screen)),
        pause: async (milliseconds) => void (signal.aborted || (await this.#pause(milliseconds, signal))),
      });
      await booking.ended.finally(() => this.#bookings.peek(key) === booking && this.#bookings.delete(key));
    };
  }

  /** Resolves once the animation's last edit has landed, so that it cannot overwrite the caller's. */
  async interrupt(key: string): Promise<void> {
    const booking = this.#bookings.peek(key);
    if (!booking) return;
    booking.isInterrupted = true;
    booking.haste.abort();
    await Promise.allSettled([booking.ended]);
  }

  /** Hurries every animation to its end. */
  close(): void {
    this.#isClosing = true;
    for (const { haste } of this.#bookings.values()) haste.abort();
  }
}

async function interruptibleSleep(milliseconds: number, signal: AbortSignal): Promise<void> {
  // It rejects only when it is aborted.
  await sleep(milliseconds, undefined, { signal }).catch(() => {});
}
