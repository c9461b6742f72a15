import type { Text } from '../../messages/text.ts';
import type { Target } from './route.ts';

/** Who sees a message: only the player (ephemeral), or the whole channel. */
export type Audience = 'player' | 'channel';

export interface Button {
  readonly target: Target;
  readonly label: Text;
  readonly emoji?: string;
  readonly style?: 'primary' | 'secondary' | 'success' | 'danger';
  readonly disabled?: boolean;
}

export interface Choice {
  readonly value: string;
  readonly label: Text;
  readonly description?: Text;
  readonly emoji?: string;
  readonly selected?: boolean;
}

export interface Select {
  readonly target: Target;
  readonly placeholder: Text;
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

export interface EmbedField {
  readonly name: Text;
  readonly value: Text;
  readonly inline?: boolean;
}

/** Discord's own shape, with `Text` for its words. The author and the footer take no markdown. */
export interface Embed {
  readonly author?: { readonly name: Text };
  readonly title?: Text;
  readonly description?: Text;
  readonly fields?: readonly EmbedField[];
  readonly footer?: { readonly text: Text };
  readonly image?: { readonly url: string };
  readonly thumbnail?: { readonly url: string };
  readonly timestamp?: string;
  readonly color?: number;
}

/** One message. Markdown is read in embeds and content; labels are plain text. */
export interface Screen {
  readonly content?: Text;
  /** The ids of those who are notified by being mentioned in `content`. Default: nobody. */
  readonly pings?: readonly string[];
  readonly embeds: readonly Embed[];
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
  /** Posts another message after it. A redraw is then of that one. */
  followUp(screen: Screen): Promise<void>;
}

/** One of a form's five inputs. `value` is what it starts with. */
export type Input = {
  readonly name: string;
  readonly label: Text;
  readonly hint?: Text;
  readonly isOptional?: boolean;
  readonly value?: string;
} & (
  | { readonly kind?: 'line' | 'paragraph'; readonly placeholder?: Text; readonly longest?: number }
  | { readonly kind: 'choice'; readonly choices: readonly Choice[] }
  | { readonly kind: 'role' }
  | { readonly kind: 'file' }
);

/** A modal. It must be the first answer, so a handler that opens one should not wait for the database. */
export interface Form {
  readonly target: Target;
  readonly title: Text;
  readonly inputs: readonly Input[];
}

export type Answer = Screen | Form;
