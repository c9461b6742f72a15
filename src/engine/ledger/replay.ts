import type { AccountId } from './operation.ts';

/** Amounts are in smallest units, as text: a damaged one need not be a safe number. */
export interface Discrepancy extends AccountId {
  readonly asset: string;
  readonly held: string;
  readonly explained: string;
  /** The first operation whose recorded balance does not follow from the entries before it. */
  readonly brokenAt: number | null;
  /**
   * Absent where a holding differs from its entries. Otherwise `held` is the ledger's figure, and `explained` is what
   * the market's open orders hold in escrow, what its fills moved, or what their sellers got plus the fees.
   */
  readonly against?: 'orders' | 'fills' | 'fees';
}

export type EntryRow = readonly [userId: string, operation: number, asset: string, change: string, balance: string];
export type HoldingRow = readonly [userId: string, asset: string, quantity: string];

interface Sum {
  held: bigint;
  explained: bigint;
  brokenAt: number | null;
}

/** Adds up one account's entries, oldest first, to compare them with its holdings. */
export class Replay {
  readonly #sums = new Map<string, Sum>();
  entries = 0;

  enter([, operation, asset, change, balance]: EntryRow): void {
    const sum = this.#sumOf(asset);
    sum.explained += BigInt(change);
    if (sum.explained !== BigInt(balance)) sum.brokenAt ??= operation;
    this.entries++;
  }

  hold([, asset, quantity]: HoldingRow): void {
    this.#sumOf(asset).held = BigInt(quantity);
  }

  *discrepancies(account: AccountId): Iterable<Discrepancy> {
    for (const [asset, { held, explained, brokenAt }] of this.#sums) {
      if (held === explained && brokenAt === null) continue;
      yield { ...account, asset, held: String(held), explained: String(explained), brokenAt };
    }
  }

  #sumOf(asset: string): Sum {
    const sum = this.#sums.get(asset) ?? { held: 0n, explained: 0n, brokenAt: null };
    this.#sums.set(asset, sum);
    return sum;
  }
}
