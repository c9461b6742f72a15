import type { Bundle } from '../../kernel/bundle.ts';
import type { Json, JsonObject } from '../../kernel/json.ts';
import type { Operation, OperationKind } from '../ledger/operation.ts';
import type { Task } from '../outbox/task.ts';
import type { Player } from './player.ts';

/** An action that has been decided, and is about to be committed. */
export interface Decided<Outcome extends Json = Json> {
  readonly operation: Operation<Outcome>;
  /** As the action, and the reactions before this one, leave them. */
  readonly player: Player;
  readonly cost: Bundle;
  readonly gain: Bundle;
}

/** What a reaction adds to the action's own commit. */
export interface Effect {
  readonly state?: JsonObject;
  readonly tasks?: readonly Task[];
}

/** How one feature learns what another did. It must be pure: it is run again whenever the action is. */
export type Reaction<Outcome extends Json = Json> = (decided: Decided<Outcome>) => Effect | undefined;

export function reactTo<Outcome extends Json>(kind: OperationKind<Outcome>, react: Reaction<Outcome>): Reaction {
  return (decided) => (kind.matches(decided.operation) ? react(decided as Decided<Outcome>) : undefined);
}

/** All that the reactions add, and the player as that leaves them. */
export function effectOf(reactions: readonly Reaction[], decided: Decided): Required<Effect> & { player: Player } {
  let { player } = decided;
  const state = {};
  const tasks: Task[] = [];
  for (const react of reactions) {
    const effect = react({ ...decided, player });
    tasks.push(...(effect?.tasks ?? []));
    if (!effect?.state) continue;
    Object.assign(state, effect.state);
    player = { ...player, state: { ...player.state, ...effect.state } };
  }
  return { state, tasks, player };
}
