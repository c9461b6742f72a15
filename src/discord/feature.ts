import type { Heard } from '../engine/game/overhearing.ts';
import type { ClaimedTask, Progress, TaskKind } from '../engine/outbox/task.ts';
import type { JsonObject } from '../kernel/json.ts';
import type { RefusalKind } from '../kernel/refusal.ts';
import type { AsideSource, CardAsideSource } from './asides.ts';
import type { Command } from './command.ts';
import type { Context, Services } from './context.ts';
import type { Member } from './member.ts';
import type { News } from './news.ts';
import type { OperationView } from './operation-view.ts';
import type { Attachment } from './options.ts';
import type { Route } from './screens/route.ts';
import type { Answer, Screen } from './screens/screen.ts';

/** A feature's Discord side. Its `discord.ts` or `discord/index.ts` exports it as `feature`. */
export interface Feature {
  readonly commands?: readonly Command[];
  readonly handlers?: readonly Handler[];
  readonly explanations?: readonly Explanation[];
  readonly operationViews?: readonly OperationView[];
  readonly performers?: readonly Performer[];
  /** Adds a line and a button to other features' answers. */
  readonly aside?: AsideSource;
  /** Adds a line and a button to `/card`. */
  readonly cardAside?: CardAsideSource;
  /** Is asked before every answer to a member, so it must nearly always read nothing. */
  news?(context: Context): Promise<News | undefined>;
  /** Runs after every answer to a member, so it must nearly always do nothing. */
  greet?(context: Context): Promise<void>;
  /** Runs for every message that a member sends, so it must nearly always do nothing. A stop waits for it. */
  hear?(services: Services, heard: Heard, stopping: AbortSignal): Promise<void>;
}

/** What came with a press: the value picked in a select, or a form's inputs by name. */
export interface Entered {
  readonly picked: string;
  /** Who was picked, when the select is one of members. */
  readonly member?: Member;
  /** What was typed or picked in each. One that was left empty is `''`. */
  readonly inputs: Readonly<Record<string, string>>;
  readonly files: Readonly<Record<string, Attachment>>;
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

/** Does one kind of task from the outbox. */
export interface Performer<Payload extends JsonObject = JsonObject> {
  readonly kind: string;
  readonly isInOrder: boolean;
  run(task: ClaimedTask<Payload>, services: Services): Promise<Progress>;
}

export function perform<Payload extends JsonObject>(
  { kind, isInOrder }: TaskKind<Payload>,
  run: Performer<Payload>['run'],
): Performer {
  return { kind, isInOrder, run };
}
