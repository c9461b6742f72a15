import { LRUCache } from 'lru-cache';
import { busy } from '../../engine/game/refusals.ts';
import { type AccountId, accountKey } from '../../engine/ledger/operation.ts';
import { tooFast } from '../refusals.ts';

export interface AdmissionLimits {
  readonly actionsPerWindow: number;
  /** Bounds a player's queue when the database is slow, so that a few players cannot take every place. */
  readonly unansweredPerPlayer: number;
  readonly unanswered: number;
}

export const ADMISSION_LIMITS: AdmissionLimits = { actionsPerWindow: 20, unansweredPerPlayer: 40, unanswered: 1_000 };

const WINDOW_SECONDS = 2;
/** Far more players than one process can serve in a window, so only idle ones are forgotten. */
const MOST_REMEMBERED = 10_000;

/** Decides, from memory alone, whether an interaction may start. One that may not is refused, and never queued. */
export class Admission {
  readonly #limits: AdmissionLimits;
  readonly #clock: () => Date;
  /** When each player's latest admitted actions came, oldest first. */
  readonly #arrivals = new LRUCache<string, number[]>({ max: MOST_REMEMBERED });
  readonly #unansweredBy = new Map<string, number>();
  #unanswered = 0;

  constructor(limits: Partial<AdmissionLimits>, clock: () => Date) {
    this.#limits = { ...ADMISSION_LIMITS, ...limits };
    this.#clock = clock;
  }

  /** Throws a refusal, or returns the function that gives the place back. */
  admitAction(account: AccountId): () => void {
    const player = accountKey(account);
    const { actionsPerWindow } = this.#limits;
    const nowMs = this.#clock().getTime();
    const recent = (this.#arrivals.get(player) ?? []).filter(
      // One in the future is from before the clock was set back.
      (atMs) => atMs <= nowMs && nowMs - atMs < WINDOW_SECONDS * 1_000,
    );
    if (recent.length >= actionsPerWindow) throw tooFast({ actions: actionsPerWindow, seconds: WINDOW_SECONDS });
    const leave = this.#takePlace(player);
    this.#arrivals.set(player, [...recent, nowMs]);
    return leave;
  }

  /** Discord asks for suggestions as the player types, so they use up none of the player's actions. */
  admitSuggestion(account: AccountId): () => void {
    return this.#takePlace(`${accountKey(account)}:typing`);
  }

  #takePlace(holder: string): () => void {
    const held = this.#unansweredBy.get(holder) ?? 0;
    if (held >= this.#limits.unansweredPerPlayer || this.#unanswered >= this.#limits.unanswered) throw busy();
    this.#unansweredBy.set(holder, held + 1);
    this.#unanswered++;
    return () => {
      const left = (this.#unansweredBy.get(holder) as number) - 1;
      if (left === 0) this.#unansweredBy.delete(holder);
      else this.#unansweredBy.set(holder, left);
      this.#unanswered--;
    };
  }
}
