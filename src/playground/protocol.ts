import type { Gesture, Guild, Message, Modal, RunnableCommand, Suggestion } from './standin/model.ts';

// What passes between the page and its server.

/** Streamed from `/events` after every change. */
export interface PageState {
  readonly guild: Guild;
  /** In the server's language, which is also everyone's own. */
  readonly commands: readonly RunnableCommand[];
  /** Those that the bot has described its commands in. */
  readonly locales: readonly string[];
  readonly messages: readonly Message[];
}

/** Posted to `/gesture`. */
export interface GestureRequest {
  readonly personId: string;
  readonly gesture: Gesture;
}

export interface GestureResult {
  readonly error?: string;
  readonly modal?: Modal;
  readonly suggestions?: readonly Suggestion[];
}

/** Posted to `/membership`. */
export interface MembershipRequest {
  readonly personId: string;
  readonly isMember: boolean;
}

/** Posted to `/language`. */
export interface LanguageRequest {
  readonly locale: string;
}

/** Posted to `/chat`. */
export interface ChatRequest {
  readonly personId: string;
  readonly text: string;
}
