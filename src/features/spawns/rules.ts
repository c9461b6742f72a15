import type { Fallback } from '../../engine/game/receiving.ts';
import { defineOperation } from '../../engine/ledger/operation.ts';
import type { BundleJson } from '../../kernel/bundle.ts';

export type Win = {
  readonly spawn: string;
  readonly box: string;
  /** All that was received. */
  readonly amounts: BundleJson;
  readonly fallbacks: readonly Fallback[];
  /** How many claimed it, the winner included. */
  readonly claims: number;
};

/** The winner's operation. A claim that loses leaves none. */
export const spawnOperation = defineOperation<Win>('spawn', 'payout');
