import type { Decision } from '../../engine/game/action.ts';
import type { Player } from '../../engine/game/player.ts';
import { holdingFull } from '../../engine/ledger/movements.ts';
import { Bundle } from '../../kernel/bundle.ts';
import { LIMITS } from '../../kernel/limits.ts';
import { commitmentOf } from '../../kernel/random/commitment.ts';
import { defineRefusal } from '../../kernel/refusal.ts';
import { boardOf, type Move, type Play, type Position, replay } from '../../rules/deals/machine.ts';
import { type DealEnd, type LiveGame, storedLiveGame } from './state.ts';

export const gameMovedOn = defineRefusal<{ game: number }>('deal-moved-on');

/** A point in a game: `step` counts the moves made so far. */
export interface Moment {
  readonly game: number;
  readonly step: number;
}

export interface Turn extends Moment {
  readonly move: Move;
}

/** A live game without its secret: all that views and exports are given. */
export interface VisibleGame extends Moment {
  readonly position: Position;
  readonly commitment: string;
}

export function positionOf(play: Play): Position {
  const position = replay(play);
  if (!position) throw new Error('A stored deal game does not replay');
  return position;
}

export function visibleGameOf(player: Player): VisibleGame | undefined {
  const live = storedLiveGame.read(player.state);
  if (!live) return undefined;
  const { game, moves, secret } = live;
  return { game, step: moves.length, position: positionOf(live), commitment: commitmentOf(secret) };
}

/** The live game after the turn. A turn meant for any other moment is dropped. */
function afterTurn(player: Player, { game, step, move }: Turn): { live: LiveGame; position: Position } {
  const before = storedLiveGame.read(player.state);
  if (before?.game !== game || before.moves.length !== step) throw gameMovedOn({ game });
  const live = { ...before, moves: [...before.moves, move] };
  const position = replay(live);
  if (!position) throw gameMovedOn({ game });
  return { live, position };
}

export function endsGame(player: Player, turn: Turn): boolean {
  return afterTurn(player, turn).position.phase.name === 'over';
}

export function playOn(player: Player, turn: Turn): Decision<{ game: number; move: Move }> {
  return { state: storedLiveGame.write(afterTurn(player, turn).live), outcome: { game: turn.game, move: turn.move } };
}

export function settle(player: Player, turn: Turn): Decision<DealEnd> {
  const { live, position } = afterTurn(player, turn);
  const { table, secret } = live;
  const { phase, offers, left } = position;
  if (phase.name !== 'over') throw gameMovedOn({ game: turn.game });
  // Judged by the larger of the last two cases, or the refusal would tell which of them is the player's.
  const most = phase.dealt ? phase.payout : Math.max(...left);
  if (player.holdings.get(table.currency) + most > LIMITS.holding) throw holdingFull({ id: table.currency });
  return {
    gain: Bundle.of(table.currency, phase.payout),
    state: storedLiveGame.write(null),
    outcome: { ...live, commitment: commitmentOf(secret), board: boardOf(table, secret), offers, payout: phase.payout },
  };
}
