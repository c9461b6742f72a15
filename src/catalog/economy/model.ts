import type { Path } from '../problem.ts';

/** Anything that passes through a player's hands, or one draw that is about to become such a thing. */
export interface Good {
  /** The id of a thing that is held. A draw or a prize on its way has none. */
  readonly id?: string;
  readonly isMoney?: boolean;
  /** The ways to turn one into other goods. The first is the way of a player who sells everything. */
  readonly exits: Step[];
}

/** Mean amounts, in smallest units. */
export type Amounts = readonly (readonly [good: Good, amount: number])[];

export interface Step {
  readonly verb: 'buy' | 'craft' | 'top-up' | 'play' | 'open' | 'sell' | 'use' | 'fall-back' | 'receive';
  /** The name of what is bought, crafted, played, opened, sold or used. */
  readonly name: string;
  readonly path: Path;
  readonly gives: Amounts;
  /** What it gives is a mean, so it is neither certain nor exact. */
  readonly byChance?: boolean;
  /** The percent taken off its price. */
  readonly discount?: number;
}

/** A step that can be repeated for as long as the player can pay. */
export interface Offer {
  readonly cost: Amounts;
  readonly step: Step;
}

/** An offer, followed by turning all that it gives into money. */
export interface Plan extends Offer {
  readonly proceeds: ReadonlyMap<Good, number>;
  /** Proceeds less cost, without the goods that come out even. */
  readonly net: ReadonlyMap<Good, number>;
  /** Every kind of step taken on the way. */
  readonly verbs: ReadonlySet<Step['verb']>;
  readonly byChance: boolean;
}

/** Plans that together use nothing up and leave the player with more money. */
export type Loop = readonly { readonly plan: Plan; readonly times: number }[];

/** A difference below this share of the amounts is taken for rounding, wherever the arithmetic is not exact. */
export const ROUNDING = 1e-9;

export function addTo(totals: Map<Good, number>, amounts: Iterable<readonly [Good, number]>, times: number): void {
  for (const [good, amount] of amounts) totals.set(good, (totals.get(good) ?? 0) + amount * times);
}

/** A good that is never held, and becomes whichever of these the player prefers. */
export function choiceOf(alternatives: readonly Amounts[]): Good {
  return { exits: alternatives.map((gives) => ({ verb: 'receive', name: '', path: [], gives })) };
}
