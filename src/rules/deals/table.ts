import { parseDecimal, ZERO } from '../../kernel/decimal.ts';

/** The numbers are exact decimals, as text. */
export type Banker = { readonly divisor: string } | { readonly percents: readonly string[] };

/** All that decides a game's offers and prize. Games and proofs keep a copy for good: only add keys. */
export type DealTable = {
  readonly id: string;
  readonly name: string;
  readonly currency: string;
  /** In smallest units, lowest first. */
  readonly cases: readonly number[];
  /** How many cases are opened before each offer. */
  readonly rounds: readonly number[];
  readonly banker: Banker;
};

export const CASES_AT_LAST_OFFER = 2;

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}

/** How many cases are closed, the player's included, when the offer of `round` (from 1) is made. */
export function closedAfter({ cases, rounds }: DealTable, round: number): number {
  return cases.length - sum(rounds.slice(0, round));
}

/** The part of the mean that is offered after `round` (from 1). */
function shareOf(banker: Banker, round: number): { over: bigint; under: bigint } {
  if ('percents' in banker) {
    const { digits, places } = parseDecimal(banker.percents[round - 1] ?? '') ?? ZERO;
    return { over: digits, under: 100n * 10n ** BigInt(places) };
  }
  const { digits, places } = parseDecimal(banker.divisor) ?? ZERO;
  return { over: BigInt(round) * 10n ** BigInt(places), under: digits };
}

/** Rounded down, once. In bigint, because 26 amounts can add up past 2^53. */
export function offerFor({ banker }: DealTable, round: number, closed: readonly number[]): number {
  const { over, under } = shareOf(banker, round);
  const total = closed.reduce((all, amount) => all + BigInt(amount), 0n);
  return Number((total * over) / (BigInt(closed.length) * under));
}

/**
 * What the best strategy wins on average, in smallest units, before the fee and before offers are rounded down.
 * Opening a case leaves the expected mean of the rest unchanged, so nothing beats waiting for the largest share.
 */
export function bestReturn({ cases, rounds, banker }: DealTable): number {
  const shares = rounds.map((_, index) => shareOf(banker, index + 1));
  const [total, count] = [sum(cases), cases.length];
  return Math.max(total / count, ...shares.map(({ over, under }) => (total * Number(over)) / (count * Number(under))));
}

/** The most that the luckiest game can pay. */
export function largestPayout(table: DealTable): number {
  const luckiest = (round: number): number => offerFor(table, round, table.cases.slice(-closedAfter(table, round)));
  return Math.max(...table.cases, ...table.rounds.map((_, index) => luckiest(index + 1)));
}
