/** A timer stands still while the machine sleeps, and knows nothing of a clock being set, so the clock is read again. */
const LONGEST_WAIT_MS = 10_000;

/** Rings once, at the earliest of the times that it has been given since it last rang, or when the clock is set back. */
export class Alarm {
  readonly #clock: () => Date;
  readonly #ring: () => void;
  #isEnabled = false;
  #atMs = Number.POSITIVE_INFINITY;
  #timer: NodeJS.Timeout | undefined;

  constructor(clock: () => Date, ring: () => void) {
    this.#clock = clock;
    this.#ring = ring;
  }

  enable(): void {
    this.#isEnabled = true;
  }

  disable(): void {
    this.#isEnabled = false;
    clearTimeout(this.#timer);
  }

  ringBy(instant: Date): void {
    if (!this.#isEnabled || instant.getTime() >= this.#atMs) return;
    this.#atMs = instant.getTime();
    this.#wait();
  }

  #wait(): void {
    clearTimeout(this.#timer);
    const nowMs = this.#clock().getTime();
    const leftMs = this.#atMs - nowMs;
    this.#timer = setTimeout(() => this.#check(nowMs), Math.max(0, Math.min(leftMs, LONGEST_WAIT_MS))).unref();
  }

  #check(lastReadMs: number): void {
    const nowMs = this.#clock().getTime();
    if (lastReadMs <= nowMs && nowMs < this.#atMs) {
      this.#wait();
    } else {
      this.#atMs = Number.POSITIVE_INFINITY;
      this.#ring();
    }
  }
}
