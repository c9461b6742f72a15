import type { Eraser } from '../engine/game/personal-data.ts';
import type { Player } from '../engine/game/player.ts';
import type { Exporter } from '../engine/game/player-data.ts';
import type { Operation, OperationKind } from '../engine/ledger/operation.ts';
import type { Json } from '../kernel/json.ts';
import type { RefusalKind } from '../kernel/refusal.ts';
import type { Command } from './command.ts';
import type { Context } from './context.ts';
import type { Job } from './jobs.ts';
import type { Member } from './member.ts';
import type { Route } from './screens/route.ts';
import type { Answer, Screen } from './screens/screen.ts';

/** All that a feature folder offers to the rest of the bot. */
export interface Feature extends Exporter, Eraser {
  readonly commands?: readonly Command[];
  readonly handlers?: readonly Handler[];
  readonly explanations?: readonly Explanation[];
  readonly operationViews?: readonly OperationView[];
  readonly jobs?: readonly Job[];
}

/** What came with a press: the value picked in a select, or a form's inputs by name. */
export interface Entered {
  readonly picked: string;
  /** Who was picked, when the select is one of members. */
  readonly member?: Member;
  readonly inputs: Readonly<Record<string, string>>;
}

export interface Handler<Arguments = unknown> {
  readonly route: Route<Arguments>;
  run(context: Context, args: Arguments, entered: Entered): Answer | Promise<Answer>;
}

export function handle<Arguments>(route: Route<Arguments>, run: Handler<Arguments>['run']): Handler {
  return { route, run };
}

/** The words for one refusal. They always say what the player can do next. */
export interface Explanation<Facts = unknown> {
  readonly code: string;
  screen(facts: Facts, context: Context): Screen | Promise<Screen>;
}

export function explain<Facts>(kind: RefusalKind<Facts>, screen: Explanation<Facts>['screen']): Explanation {
  return { code: kind.code, screen };
}

export interface Viewing {
  readonly player: Player;
  readonly playerName: string;
  readonly page: number;
}

/** How `/history` shows one kind of operation. */
export interface OperationView<Outcome extends Json = Json> {
  readonly kind: string;
  readonly emoji: string;
  /** One line of plain text, not markdown. */
  summary(operation: Operation<Outcome>, player: Player): string;
  details?(operation: Operation<Outcome>, telling: Viewing): Screen;
  /**
   * Lets `/admin undo` reverse it. Say yes only where moving this one account's holdings back is the whole of it:
   * not when another account took part, or when something lasting, such as a role, was given.
   */
  isUndoable?(operation: Operation<Outcome>): boolean;
}

export function showOperation<Outcome extends Json>(
  kind: OperationKind<Outcome>,
  view: Omit<OperationView<Outcome>, 'kind'>,
): OperationView {
  return { kind: kind.name, ...view };
}

export function operationViewsOf(features: readonly Feature[]): Map<string, OperationView> {
  return new Map(features.flatMap((feature) => feature.operationViews ?? []).map((view) => [view.kind, view]));
}
