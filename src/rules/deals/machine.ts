import { shuffled } from '../../kernel/random/shuffle.ts';
import { committedStream } from '../../kernel/random/stream.ts';
import { type DealTable, offerFor } from './table.ts';

/** A case's number, from 1, or an answer to the banker. A game's first move is the case that the player keeps. */
export type Move = number | 'deal' | 'no-deal';

export type Phase =
  | { readonly name: 'choosing' }
  | { readonly name: 'opening'; readonly round: number; readonly toOpen: number }
  | { readonly name: 'offer'; readonly round: number; readonly offer: number }
  | { readonly name: 'over'; readonly dealt: boolean; readonly payout: number };

export interface OpenedCase {
  readonly number: number;
  readonly amount: number;
  readonly round: number;
}

/** All that anyone may know of a game. It holds nothing about where a closed amount is, so it is safe to show. */
export interface Position {
  readonly table: DealTable;
  readonly own: number | undefined;
  readonly opened: readonly OpenedCase[];
  /** The amounts still in play, lowest first. */
  readonly left: readonly number[];
  readonly offers: readonly number[];
  readonly phase: Phase;
}

/** The amount in each case: case 1 first. */
export type Board = readonly number[];

/** Sorted first, so that the secret and the scoreboard fix the board, whatever order a table is written in. */
export function boardOf(table: DealTable, secret: string): Board {
  return shuffled(committedStream({ secret, seed: 'deal', counter: 0 }), startOf(table).left);
}

export function startOf(table: DealTable): Position {
  const left = table.cases.toSorted((a, b) => a - b);
  return { table, own: undefined, opened: [], left, offers: [], phase: { name: 'choosing' } };
}

/** The position after `move`, or `undefined` when the rules do not allow it. */
export function advance(position: Position, board: Board, move: Move): Position | undefined {
  const { table, own, opened, phase } = position;
  if (phase.name === 'over') return undefined;
  if (phase.name === 'offer') {
    if (move === 'deal') return { ...position, phase: { name: 'over', dealt: true, payout: phase.offer } };
    if (move !== 'no-deal') return undefined;
    if (phase.round < table.rounds.length) return beginRound(position, phase.round + 1);
    return { ...position, phase: { name: 'over', dealt: false, payout: board[(own as number) - 1] as number } };
  }

  if (typeof move !== 'number') return undefined;
  const amount = board[move - 1];
  if (amount === undefined || move === own || opened.some(({ number }) => number === move)) return undefined;
  if (phase.name === 'choosing') return beginRound({ ...position, own: move }, 1);

  const { round, toOpen } = phase;
  const left = position.left.toSpliced(position.left.indexOf(amount), 1);
  const next = { ...position, left, opened: [...opened, { number: move, amount, round }] };
  if (toOpen > 1) return { ...next, phase: { ...phase, toOpen: toOpen - 1 } };
  const offer = offerFor(table, round, left);
  return { ...next, offers: [...position.offers, offer], phase: { name: 'offer', round, offer } };
}

function beginRound(position: Position, round: number): Position {
  return { ...position, phase: { name: 'opening', round, toOpen: position.table.rounds[round - 1] as number } };
}

/** A whole game, at any stage. The secret must reach no message, log or export until it is over. */
export type Play = { readonly table: DealTable; readonly secret: string; readonly moves: readonly Move[] };

/** Where the moves lead, or `undefined` when the rules do not allow one of them. */
export function replay({ table, secret, moves }: Play): Position | undefined {
  const board = boardOf(table, secret);
  return moves.reduce<Position | undefined>(
    (position, move) => position && advance(position, board, move),
    startOf(table),
  );
}
