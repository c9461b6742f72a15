import type { BundleJson } from '../../kernel/bundle.ts';
import type { Entropy } from '../../kernel/random/commitment.ts';
import { defineOperation } from '../ledger/operation.ts';
import { type Plan, planOf } from './action.ts';
import { freshLuck, withLuck } from './luck.ts';
import type { Player } from './player.ts';
import { receive } from './receiving.ts';

export type Enrolment = { readonly kit: BundleJson };

export const enrolmentOperation = defineOperation<Enrolment>('start', 'none');

/** A player's first operation: the starting kit, and the secret that their draws are committed to. */
export function enrolmentOf(newcomer: Player, entropy: Entropy): Plan<Enrolment> {
  const kit = receive(newcomer, newcomer.catalog.current.start).gain;
  return planOf(newcomer, enrolmentOperation, 'start', {
    gain: kit,
    state: withLuck(freshLuck(entropy)),
    outcome: { kit: kit.toJSON() },
  });
}
