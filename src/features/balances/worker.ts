import type { NamedFile } from '../reseed/api.ts';
import { type Balances, type Money, readBalances, type Unread } from './file/read.ts';

// The job that `preview.ts` runs on another thread.

interface Packed extends Omit<Balances, 'rows'> {
  readonly members: number;
  readonly total: bigint;
  readonly examples: Balances['rows'];
  /** The rows in order of id, as JSON: to copy them as objects would keep every player waiting. */
  readonly batches: readonly string[];
}

const EXAMPLES = 5;
const ROWS_IN_A_BATCH = 1_000;

export async function packBalances({ file, currency }: { file: NamedFile; currency: Money }): Promise<Packed | Unread> {
  const read = await readBalances(file.bytes, file.name, currency);
  if ('errors' in read) return read;
  const { rows, ...rest } = read;
  const sorted = rows.toSorted(([a], [b]) => (a < b ? -1 : 1));
  return {
    ...rest,
    members: rows.length,
    total: rows.reduce((sum, [, amount]) => sum + BigInt(amount), 0n),
    examples: rows.slice(0, EXAMPLES),
    batches: Array.from({ length: Math.ceil(rows.length / ROWS_IN_A_BATCH) }, (_, at) =>
      JSON.stringify(sorted.slice(at * ROWS_IN_A_BATCH, (at + 1) * ROWS_IN_A_BATCH)),
    ),
  };
}
