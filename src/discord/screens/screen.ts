import type { APIEmbed } from 'discord.js';
import type { Target } from './route.ts';

/** Who sees a message: only the player (ephemeral), or the whole channel. */
export type Audience = 'player' | 'channel';

export interface Button {
  readonly target: Target;
  readonly label: string;
  readonly emoji?: string;
  readonly style?: 'primary' | 'secondary' | 'success' | 'danger';
  readonly disabled?: boolean;
}

export interface Choice {
  readonly value: string;
  readonly label: string;
  readonly description?: string;
  readonly emoji?: string;
  readonly selected?: boolean;
}

export interface Select {
  readonly target: Target;
  readonly placeholder: string;
  readonly choices: readonly Choice[];
}

/** Discord fills it with the server's members. */
export type MemberSelect = Omit<Select, 'choices'>;

/** Up to five buttons, or one select. `false` stands for a button that does not apply; an empty row is left out. */
export type Row = readonly (Button | false)[] | Select | MemberSelect;

export interface ScreenFile {
  readonly name: string;
  readonly data: Buffer;
}

/** One message. Markdown is read in embeds and content; labels, footers and author lines are plain text. */
export interface Screen {
  readonly content?: string;
  /** The id of the one person who is notified by being mentioned in `content`. Default: nobody. */
  readonly pings?: string;
  readonly embeds: readonly APIEmbed[];
  readonly rows?: readonly Row[];
  readonly files?: readonly ScreenFile[];
  /** Default: the player. */
  readonly audience?: Audience;
  /** After a press. Default: replaces the pressed message when both have the same audience. */
  readonly placement?: 'new' | 'in-place';
  /** Redraws the pressed message as well, when this screen is a new one. */
  readonly behind?: Screen;
  /** Runs once the message is delivered, and not otherwise. A stop waits for it, and its failure is only logged. */
  readonly afterwards?: (delivery: Delivery) => Promise<void>;
}

/** A screen's message, once Discord has it. */
export interface Delivery {
  /** Replaces all that the message shows. Its audience stays. */
  redraw(screen: Screen): Promise<void>;
}

/** Adds a task after any that the screen already has. It runs even if they fail. */
export function followedBy(screen: Screen, task: (delivery: Delivery) => Promise<void>): Screen {
  return {
    ...screen,
    async afterwards(delivery) {
      try {
        await screen.afterwards?.(delivery);
      } finally {
        await task(delivery);
      }
    },
  };
}

/** A modal. It must be the first answer, so a handler that opens one should not wait for the database. */
export interface Form {
  readonly target: Target;
  readonly title: string;
  readonly inputs: readonly { readonly name: string; readonly label: string; readonly placeholder?: string }[];
}

export type Answer = Screen | Form;
