/** A message is part of a conversation if somebody else has spoken within this time. */
const LULL_MS = 600_000;

/** Counts a server's messages towards its next spawn. */
export class Conversation {
  readonly #needed: number;
  readonly #countedBy = new Map<string, number>();
  #counted = 0;
  #latest: { userId: string; atMs: number } | undefined;
  #otherSpokeAtMs = Number.NEGATIVE_INFINITY;

  /** `luck`, from 0 to 1, moves the goal by up to a quarter either way, so that nobody can count down to it. */
  constructor(messages: number, luck: number) {
    this.#needed = Math.max(2, Math.round(messages * (0.75 + luck / 2)));
  }

  /** Whether it has now earned a spawn. One member's messages take it at most half way. */
  hear(userId: string, atMs: number): boolean {
    if (this.#latest && this.#latest.userId !== userId) this.#otherSpokeAtMs = this.#latest.atMs;
    this.#latest = { userId, atMs };
    const theirs = this.#countedBy.get(userId) ?? 0;
    if (this.#counted < this.#needed && theirs < this.#needed / 2) {
      this.#countedBy.set(userId, theirs + 1);
      this.#counted++;
    }
    return this.#counted === this.#needed && atMs - this.#otherSpokeAtMs <= LULL_MS;
  }
}
