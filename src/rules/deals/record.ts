import { commitmentOf } from '../../kernel/random/commitment.ts';
import { boardOf, type Play, replay } from './machine.ts';

/** A finished game, as history and proofs keep it for good: only add keys. Amounts are in smallest units. */
export type DealRecord = Play & {
  /** The number of the operation that started it. */
  readonly game: number;
  readonly commitment: string;
  /** The amount in each case, and each offer, as the player was shown them. */
  readonly board: readonly number[];
  readonly offers: readonly number[];
  readonly payout: number;
};

/** The first key of the record that does not follow from its secret and table, if any. */
export function differenceIn(record: DealRecord): 'commitment' | 'board' | 'moves' | 'offers' | 'payout' | undefined {
  if (commitmentOf(record.secret) !== record.commitment) return 'commitment';
  if (boardOf(record.table, record.secret).join() !== record.board.join()) return 'board';
  const end = replay(record);
  if (end?.phase.name !== 'over') return 'moves';
  if (end.offers.join() !== record.offers.join()) return 'offers';
  return end.phase.payout === record.payout ? undefined : 'payout';
}
