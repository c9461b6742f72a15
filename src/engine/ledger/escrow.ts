import { Bundle, type BundleEntry } from '../../kernel/bundle.ts';
import { LIMITS } from '../../kernel/limits.ts';
import { holdingFull, type Movement } from './movements.ts';

// What a player has set aside is a holding like any other, under a name that no catalog's id can have.

export const ESCROW_PREFIX = 'escrow:';

/** What an action puts into its account's escrow, and takes out. Its cost and gain say where from, and where to. */
export interface EscrowChange {
  readonly held?: Bundle;
  readonly released?: Bundle;
}

/** Parts an account's rows into what it can spend and what it cannot. */
export function splitEscrow(rows: readonly BundleEntry[]): { free: readonly BundleEntry[]; escrow: Bundle } {
  const isEscrow = ([asset]: BundleEntry): boolean => asset.startsWith(ESCROW_PREFIX);
  if (!rows.some(isEscrow)) return { free: rows, escrow: Bundle.EMPTY };
  return {
    free: rows.filter((row) => !isEscrow(row)),
    escrow: new Bundle(rows.filter(isEscrow).map(([asset, amount]) => [asset.slice(ESCROW_PREFIX.length), amount])),
  };
}

export function changeEscrow(
  before: Bundle,
  { held = Bundle.EMPTY, released = Bundle.EMPTY }: EscrowChange,
): { after: Bundle; movements: Movement[] } {
  if (!before.covers(released)) throw new Error('More is released from escrow than it holds');
  const after = before.beyond(released).plus(held);
  const movements = held.plus(released).ids.map((id) => {
    if (after.get(id) > LIMITS.holding) throw holdingFull({ id });
    return { asset: ESCROW_PREFIX + id, spent: released.get(id), gained: held.get(id), balance: after.get(id) };
  });
  return { after, movements };
}
