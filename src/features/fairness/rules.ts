import type { Decision } from '../../engine/game/action.ts';
import { luckOf, type PityState, storedPity, withLuck } from '../../engine/game/luck.ts';
import type { Player } from '../../engine/game/player.ts';
import { defineOperation } from '../../engine/ledger/operation.ts';
import { commitmentOf } from '../../kernel/random/commitment.ts';
import { defineRefusal } from '../../kernel/refusal.ts';

export const LONGEST_SEED = 64;

export const badSeed = defineRefusal('bad-seed');

export type SeedChange = { readonly seed: string };

/** A secret that is no longer in use, and where the player stood when it was retired. */
export type Reveal = {
  readonly secret: string;
  /** The reveal before this one, or 0. The secret decided the openings between the two. */
  readonly since: number;
  readonly counter: number;
  readonly pity: PityState;
  readonly nextCommitment: string;
};

export const seedOperation = defineOperation<SeedChange>('fair-seed', 'none');
export const revealOperation = defineOperation<Reveal>('fair-reveal', 'none');

/** The counter and the pity go on as they were, so a new seed neither repeats a roll nor resets a wait. */
export function chooseSeed(player: Player, typed: string): Decision<SeedChange> {
  const seed = typed.trim();
  // Postgres can store neither NUL nor half of a surrogate pair, and no control character can be read back.
  if (seed === '' || [...seed].length > LONGEST_SEED || /[\p{Cc}\p{Cs}]/u.test(seed)) throw badSeed();
  return { state: withLuck({ ...luckOf(player), seed, isSeedChosen: true }), outcome: { seed } };
}

/** The secret is replaced in the commit that reveals it, so no draw is ever made from a known one. */
export function revealSecret(player: Player, nextSecret: string): Decision<Reveal> {
  const { secret, seed, counter, since = 0 } = luckOf(player);
  return {
    state: withLuck({ secret: nextSecret, seed, counter: 0, since: player.version + 1 }),
    outcome: { secret, since, counter, pity: storedPity.read(player.state), nextCommitment: commitmentOf(nextSecret) },
  };
}
