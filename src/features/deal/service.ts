import type { Deal } from '../../catalog/model.ts';
import type { Done } from '../../engine/game/action.ts';
import type { Game } from '../../engine/game/game.ts';
import type { Actor, Player } from '../../engine/game/player.ts';
import { newSecret } from '../../kernel/random/commitment.ts';
import { endsGame, playOn, settle, type Turn } from './play-rules.ts';
import { keepIfBest } from './ranking.ts';
import { type FirstChoice, startGame, type Terms, termsOf } from './start-rules.ts';
import {
  type DealStart,
  dealEndOperation,
  dealMoveOperation,
  dealSecretOperation,
  dealStartOperation,
  storedNextSecret,
} from './state.ts';

/** Stores the player's first secret if need be, so that no commitment is shown before it binds. */
export async function termsFor(game: Game, actor: Actor, player: Player, deal: Deal): Promise<Terms> {
  const secret = storedNextSecret.read(player.state);
  if (secret !== null) return termsOf(deal, secret);
  const done = await game.act(actor, {
    kind: dealSecretOperation,
    decide: ({ state }) => ({
      state: storedNextSecret.write(storedNextSecret.read(state) ?? newSecret(game.entropy)),
      outcome: null,
    }),
  });
  return termsOf(deal, storedNextSecret.read(done.player.state) as string);
}

export async function start(game: Game, actor: Actor, pick: FirstChoice): Promise<Done<DealStart>> {
  return game.act(actor, {
    kind: dealStartOperation,
    intent: pick.fingerprint,
    decide: (player) => startGame(player, pick, newSecret(game.entropy)),
  });
}

/** Returns the player afterwards. Of two turns for one moment, the second finds that the game has moved on. */
export async function takeTurn(game: Game, actor: Actor, turn: Turn): Promise<Player> {
  const intent = `${turn.game}:${turn.step}`;
  if (!endsGame(await game.player(actor), turn)) {
    return (await game.act(actor, { kind: dealMoveOperation, intent, decide: (player) => playOn(player, turn) }))
      .player;
  }
  const done = await game.act(actor, {
    kind: dealEndOperation,
    intent,
    decide(player) {
      const decision = settle(player, turn);
      const { table, payout } = decision.outcome;
      const { guildId, userId, now } = player;
      const result = { guildId, userId, currency: table.currency, payout, tableName: table.name, at: now };
      return { ...decision, writes: [(tx) => keepIfBest(tx, result)] };
    },
  });
  return done.player;
}
