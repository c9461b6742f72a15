import type { Done } from '../../engine/game/action.ts';
import type { Game } from '../../engine/game/game.ts';
import { luckOf } from '../../engine/game/luck.ts';
import type { Actor, Player } from '../../engine/game/player.ts';
import { outdated } from '../../engine/game/refusals.ts';
import type { Operation } from '../../engine/ledger/operation.ts';
import { newSecret } from '../../kernel/random/commitment.ts';
import { chooseSeed, type Reveal, revealOperation, revealSecret, type SeedChange, seedOperation } from './rules.ts';

export { findReveal, type ProofRange, proofOf } from './proof.ts';
export { badSeed, LONGEST_SEED, type Reveal, revealOperation, seedOperation } from './rules.ts';

export async function setSeed(game: Game, actor: Actor, typed: string): Promise<Done<SeedChange>> {
  return game.act(actor, { kind: seedOperation, decide: (player) => chooseSeed(player, typed) });
}

/** Keyed on the secret, which `since` names, so asking twice gives one reveal. Default: the one now in use. */
export async function reveal(game: Game, actor: Actor, since?: number): Promise<Operation<Reveal>> {
  const sinceOf = (player: Player): number => luckOf(player).since ?? 0;
  const wanted = since ?? sinceOf(await game.player(actor));
  const { operation } = await game.act(actor, {
    kind: revealOperation,
    intent: `since-${wanted}`,
    decide(player) {
      if (wanted !== sinceOf(player)) throw outdated();
      return revealSecret(player, newSecret(game.entropy));
    },
  });
  return operation;
}
