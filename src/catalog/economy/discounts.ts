import { type Decimal, toNumber, ZERO } from '../../kernel/decimal.ts';
import type { Perks, Thing } from '../model.ts';

export interface Discount {
  readonly id: string;
  readonly name: string;
  readonly percent: Decimal;
}

/** The discounts that these things can give, largest first. */
export function discountsOf(things: readonly Thing[]): Discount[] {
  return things
    .flatMap((thing) =>
      perksFrom(thing).map((perks) => ({ id: thing.id, name: thing.name, percent: perks?.discount ?? ZERO })),
    )
    .filter(({ percent }) => percent.digits > 0n)
    .sort((a, b) => toNumber(b.percent) - toNumber(a.percent));
}

function perksFrom(thing: Thing): (Perks | undefined)[] {
  if (thing.kind === 'upgrade') return thing.levels.map(({ perks }) => perks);
  if (thing.kind === 'item') return [thing.use?.perks];
  return thing.kind === 'pet' ? [thing.perks] : [];
}
