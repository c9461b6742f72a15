import { decimalsOf, type Thing } from '../../../catalog/model.ts';
import { type AmountFault, parseAmount } from '../../../core/amount.ts';
import { Bundle, type BundleJson } from '../../../core/bundle.ts';
import { LIMITS } from '../../../core/limits.ts';
import { defineRefusal } from '../../../core/refusal.ts';
import type { Decision } from '../../../game/action.ts';
import type { Player } from '../../../game/player.ts';
import { mostOwnable } from '../../../game/receiving.ts';
import { defineOperation } from '../../../ledger/operation.ts';

export type Adjustment = { readonly amounts: BundleJson };

export const grantOperation = defineOperation<Adjustment>('grant');
export const takeOperation = defineOperation<Adjustment>('take');

export const badAmount = defineRefusal<{ thing: Thing; fault: AmountFault | 'zero' }>('bad-amount');
export const cannotHold = defineRefusal<{ player: Player; thing: Thing; most: number }>('cannot-hold');
export const holdsTooFew = defineRefusal<{ player: Player; thing: Thing }>('holds-too-few');

const GROUPED = /^[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/;

/** Reads `7.99`, and also `$1,200.50` as the bot shows it. */
export function amountOf(thing: Thing, typed: string): number {
  const decimals = decimalsOf(thing);
  const symbol = (thing.kind === 'currency' && thing.symbol) || '';
  const text = (typed.startsWith(symbol) ? typed.slice(symbol.length) : typed).normalize('NFKC').trim();
  // With three decimals or more, the comma of 1,500 could be a decimal one.
  const units = parseAmount(decimals < 3 && GROUPED.test(text) ? text.replaceAll(',', '') : text, decimals);
  if (typeof units !== 'number' || units === 0) throw badAmount({ thing, fault: units === 0 ? 'zero' : units });
  return units;
}

/** Like a prize, a grant may pass the player's slots. Unlike one, it is never swapped for a fallback. */
export function requireHoldable(player: Player, gain: Bundle): void {
  for (const [id, amount] of gain) {
    const thing = player.catalog.get(id);
    const most = Math.min(mostOwnable(thing), LIMITS.holding);
    if (player.holdings.get(id) + amount > most) throw cannotHold({ player, thing, most });
  }
}

export function grant(player: Player, thing: Thing, typedAmount: string): Decision<Adjustment> {
  const gain = Bundle.of(thing.id, amountOf(thing, typedAmount));
  requireHoldable(player, gain);
  return { gain, outcome: { amounts: gain.toJSON() } };
}

export function take(player: Player, thing: Thing, typedAmount: string): Decision<Adjustment> {
  const cost = Bundle.of(thing.id, amountOf(thing, typedAmount));
  if (!player.holdings.covers(cost)) throw holdsTooFew({ player, thing });
  return { cost, overridesLocks: true, outcome: { amounts: cost.toJSON() } };
}
