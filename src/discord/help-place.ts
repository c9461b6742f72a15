import type { Player } from '../engine/game/player.ts';

export const HELP_TOPICS = ['start', 'things', 'money', 'together', 'fair', 'admin'] as const;
export type HelpTopic = (typeof HELP_TOPICS)[number];

/** Where `/help` lists a command, or all of a group's. */
export interface HelpPlace {
  readonly topic: HelpTopic;
  /** False leaves it out, in a shop that has nothing for it to do. */
  isOfUse?(player: Player): boolean;
}
