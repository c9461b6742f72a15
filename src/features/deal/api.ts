import type { Deal } from '../../catalog/model.ts';
import type { Decision } from '../../engine/game/action.ts';
import type { Game } from '../../engine/game/game.ts';
import { type Hooks, undoable } from '../../engine/game/hooks.ts';
import type { Pointer } from '../../engine/game/lookup.ts';
import type { Actor, Player } from '../../engine/game/player.ts';
import type { Operation } from '../../engine/ledger/operation.ts';
import { isOverEverywhere } from '../../kernel/calendar.ts';
import { newSecret } from '../../kernel/random/commitment.ts';
import { exportDeals } from './export.ts';
import { findEnding } from './finished.ts';
import { endsGame, playOn, settle, type Turn, type VisibleGame, visibleGameOf } from './play-rules.ts';
import { keepIfBest, rankWithout } from './ranking.ts';
import { chooseDeal, type FirstChoice, startGame, type Terms, termsOf } from './start-rules.ts';
import {
  type DealEnd,
  dealEndOperation,
  dealMoveOperation,
  dealSecretOperation,
  dealStartOperation,
  storedNextSecret,
  storedPlayed,
} from './state.ts';
import { bestDeals } from './tables.ts';

export { gameMovedOn, positionOf, type Turn, type VisibleGame } from './play-rules.ts';
export { type BestDeal, dealStanding, topDeals } from './ranking.ts';
export { gamesLeft, noDeals, playedOut, termsChanged } from './start-rules.ts';
export { type DealEnd, dealEndOperation, dealStartOperation } from './state.ts';

/** A table before a game. */
export interface Lobby {
  readonly player: Player;
  readonly terms: Terms;
}

/** One game as it stands. It is neither live nor ended when there is no record of it. */
export interface GameState {
  readonly player: Player;
  readonly live?: VisibleGame;
  readonly end?: DealEnd;
}

/** The live game if there is one, whatever was asked for. Otherwise the table chosen, or the default. */
export async function visitTable(game: Game, actor: Actor, table?: Pointer): Promise<Lobby | GameState> {
  const player = await game.player(actor);
  const live = visibleGameOf(player);
  return live ? { player, live } : lobbyFor(game, actor, player, chooseDeal(player, table));
}

/** A table's present terms, whether or not the player may start a game at it. */
export async function lobbyOf(game: Game, actor: Actor, deal: Deal): Promise<Lobby> {
  return lobbyFor(game, actor, await game.player(actor), deal);
}

/** Stores the player's first secret if need be, so that no commitment is shown before it binds. */
async function lobbyFor(game: Game, actor: Actor, player: Player, deal: Deal): Promise<Lobby> {
  const secret = storedNextSecret.read(player.state);
  if (secret !== null) return { player, terms: termsOf(deal, secret) };
  const done = await game.act(actor, {
    kind: dealSecretOperation,
    decide: ({ state }) => ({
      state: storedNextSecret.write(storedNextSecret.read(state) ?? newSecret(game.entropy)),
      outcome: null,
    }),
  });
  return { player, terms: termsOf(deal, storedNextSecret.read(done.player.state) as string) };
}

export async function startDeal(game: Game, actor: Actor, choice: FirstChoice): Promise<GameState> {
  const done = await game.act(actor, {
    kind: dealStartOperation,
    intent: choice.fingerprint,
    decide: (player) => startGame(player, choice, newSecret(game.entropy)),
  });
  return stateOf(game, done.player, done.operation.number);
}

/** Of two turns for one moment, the second finds that the game has moved on. */
export async function takeTurn(game: Game, actor: Actor, turn: Turn): Promise<GameState & { operation: Operation }> {
  const intent = `${turn.game}:${turn.step}`;
  const done = endsGame(await game.player(actor), turn)
    ? await game.act(actor, { kind: dealEndOperation, intent, decide: (player) => settleAndRank(player, turn) })
    : await game.act(actor, { kind: dealMoveOperation, intent, decide: (player) => playOn(player, turn) });
  return { ...(await stateOf(game, done.player, turn.game)), operation: done.operation };
}

function settleAndRank(player: Player, turn: Turn): Decision<DealEnd> {
  const decision = settle(player, turn);
  const { table, payout } = decision.outcome;
  const { guildId, userId, now } = player;
  const result = { guildId, userId, currency: table.currency, payout, tableName: table.name, at: now };
  return { ...decision, writes: [(tx) => keepIfBest(tx, result)] };
}

export async function gameStateOf(game: Game, actor: Actor, number: number): Promise<GameState> {
  return stateOf(game, await game.player(actor), number);
}

async function stateOf({ db }: Game, player: Player, number: number): Promise<GameState> {
  const live = visibleGameOf(player);
  return live?.game === number ? { player, live } : { player, end: await findEnding(db, player, number) };
}

export const hooks: Hooks = {
  undoable: [{ ...undoable(dealEndOperation), forget: rankWithout }],
  personalTables: [{ table: bestDeals, users: [bestDeals.userId] }],
  keptState({ state, now }) {
    const played = storedPlayed.read(state);
    return played && !isOverEverywhere(played.day, now) ? storedPlayed.write(played) : {};
  },
  exportData: exportDeals,
};
