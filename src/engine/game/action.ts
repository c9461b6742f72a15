import { randomInt } from 'node:crypto';
import { Bundle } from '../../kernel/bundle.ts';
import type { Json, JsonObject } from '../../kernel/json.ts';
import type { Write } from '../../platform/db/database.ts';
import type { Posting } from '../ledger/commit.ts';
import { changeEscrow, type EscrowChange } from '../ledger/escrow.ts';
import { movementsOf } from '../ledger/movements.ts';
import type { Operation, OperationKind } from '../ledger/operation.ts';
import type { Task } from '../outbox/task.ts';
import { requireNewerThanErasure } from './erasure.ts';
import { requireUnlocked } from './locks.ts';
import { keepingActivePet } from './pets.ts';
import type { Actor, Player } from './player.ts';
import { effectOf, type Reaction } from './reactions.ts';
import { requireMayStake, withStakeCounted } from './stakes.ts';

/** As many as `randomInt` can draw from. */
const STAMPS = 2 ** 48 - 1;

/** What an action comes to. All of it is committed, or none. */
export interface Decision<Outcome extends Json> {
  readonly cost?: Bundle;
  readonly gain?: Bundle;
  readonly escrow?: EscrowChange;
  /** The part of the cost that a purchase pays for boxes, or for what turns into them. Default: all of it, if any is gained. */
  readonly paidForBoxes?: Bundle;
  /** Lets the cost include locked items. For what an admin takes, or an erasure: never for a player's own spending. */
  readonly overridesLocks?: boolean;
  readonly state?: JsonObject;
  /** Stored with the operation, to answer repeats and to show in history. */
  readonly outcome: Outcome;
  /** Writes to a feature's own tables in the commit's transaction. Any may throw a refusal to undo it all. */
  readonly writes?: readonly Write[];
  /** Added to the outbox in the commit's transaction. */
  readonly tasks?: readonly Task[];
  /** For other accounts, which deciding found to be involved. If one has changed since it was read, all starts again. */
  readonly counterparts?: readonly Plan<Json>[];
}

export interface Action<Outcome extends Json> {
  readonly kind: OperationKind<Outcome>;
  /** Names the intent, such as a cart's revision, so that a double click acts once. Default: the request's id. */
  readonly intent?: string;
  /** May be shown a player who is out of date, and is then run again. So it must have no effect of its own. */
  decide(player: Player): Decision<Outcome> | Promise<Decision<Outcome>>;
}

/** One `Value` for each member of a tuple, in its order. */
export type ForEach<Tuple extends readonly unknown[], Value> = { readonly [Index in keyof Tuple]: Value };

/** An action of several accounts, such as a trade. */
export interface JointAction<Actors extends readonly unknown[], Outcome extends Json>
  extends Omit<Action<Outcome>, 'decide'> {
  decide(
    players: ForEach<Actors, Player>,
  ): ForEach<Actors, Decision<Outcome>> | Promise<ForEach<Actors, Decision<Outcome>>>;
}

export interface Done<Outcome extends Json> {
  readonly operation: Operation<Outcome>;
  /** The player afterwards. */
  readonly player: Player;
  /** True when the action had been committed before, and this is its stored outcome. */
  readonly repeated: boolean;
}

export interface Plan<Outcome extends Json> {
  readonly posting: Posting;
  readonly tasks: readonly Task[];
  /** What is true once the posting is committed. */
  readonly done: Done<Outcome>;
}

/** A `Plan` for each account, and the features' writes that go with them. */
export interface JointPlan<Outcome extends Json> {
  readonly postings: readonly Posting[];
  readonly writes: readonly Write[];
  readonly tasks: readonly Task[];
  readonly done: Done<Outcome>[];
}

export async function planTogether<Actors extends readonly Actor[], Outcome extends Json>(
  actors: Actors,
  players: readonly Player[],
  key: string,
  action: JointAction<Actors, Outcome>,
  reactions: readonly Reaction[],
): Promise<JointPlan<Outcome>> {
  for (const [index, player] of players.entries()) {
    requireNewerThanErasure(actors[index] as Actor, player);
    requireMayStake(player, action.kind.stake);
  }
  const decisions: readonly Decision<Outcome>[] = await action.decide(players as ForEach<Actors, Player>);
  const plans = decisions.map((decision, index) =>
    planOf(players[index] as Player, action.kind, key, decision, reactions),
  );
  const all = [...plans, ...decisions.flatMap(({ counterparts = [] }) => counterparts)];
  return {
    postings: all.map(({ posting }) => posting),
    writes: decisions.flatMap(({ writes = [] }) => writes),
    tasks: all.flatMap(({ tasks }) => tasks),
    done: plans.map(({ done }) => done),
  };
}

export function planOf<Outcome extends Json>(
  player: Player,
  kind: OperationKind<Outcome>,
  key: string,
  decision: Decision<Outcome>,
  reactions: readonly Reaction[] = [],
): Plan<Outcome> {
  const { cost = Bundle.EMPTY, gain = Bundle.EMPTY, paidForBoxes, overridesLocks, outcome, tasks = [] } = decision;
  const { guildId, userId, guildStamp, catalogVersion, now, everHeld } = player;
  const counted = withStakeCounted(player, kind.stake, { cost, gain, paidForBoxes });
  const movements = movementsOf(player.holdings, cost, gain);
  if (!overridesLocks) requireUnlocked(player, cost);
  const escrow = decision.escrow && changeEscrow(player.escrow, decision.escrow);
  const state: JsonObject = Object.assign({}, keepingActivePet(player), decision.state, counted);
  const operation = { number: player.version + 1, kind: kind.name, catalogVersion, outcome, at: now };
  const stamps = stampsAfter(player);
  const after: Player = {
    ...player,
    version: operation.number,
    stamp: stamps.next,
    holdings: player.holdings.with(movements.map(({ asset, balance }) => [asset, balance])),
    escrow: escrow?.after ?? player.escrow,
    everHeld: gain.ids.every((id) => everHeld.has(id)) ? everHeld : new Set([...everHeld, ...gain.ids]),
    state: { ...player.state, ...state },
  };
  const effect = effectOf(reactions, { operation, player: after, cost, gain });
  return {
    posting: {
      guildId,
      userId,
      guildStamp,
      stamps,
      key,
      operation,
      movements: escrow ? [...movements, ...escrow.movements] : movements,
      state: Object.assign(state, effect.state),
    },
    tasks: [...tasks, ...effect.tasks],
    done: { operation, player: effect.player, repeated: false },
  };
}

export function stampsAfter({ stamp }: Pick<Player, 'stamp'>): Posting['stamps'] {
  return { read: stamp, next: randomInt(STAMPS) };
}
