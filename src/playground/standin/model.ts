import type { APIEmbed } from 'discord.js';

// What the stand-in keeps, and what a person can do to it. The page shares these types.

export interface Person {
  readonly id: string;
  readonly name: string;
  readonly isBot?: boolean;
  readonly managesServer?: boolean;
  readonly roleIds: string[];
  /** An ISO instant. Default: long ago. */
  readonly joinedAt?: string;
  /** That of their client. Default: `en-US`. */
  locale?: string;
}

export interface Role {
  readonly id: string;
  readonly name: string;
  readonly position: number;
  /** Belongs to an integration, so nobody can give it. */
  readonly managed?: boolean;
  readonly managesRoles?: boolean;
}

export interface Channel {
  readonly id: string;
  readonly name: string;
  /** The bot lacks Send Messages here. Answers to interactions do not need it. */
  readonly isReadOnly?: boolean;
}

export interface Guild {
  readonly id: string;
  readonly name: string;
  readonly channels: readonly [Channel, ...Channel[]];
  readonly roles: Role[];
  readonly people: Person[];
  /** Those who have left. Discord still knows them as users. */
  readonly formerPeople?: Person[];
  /** Default: `en-US`. */
  locale?: string;
}

export interface Attachment {
  readonly id: string;
  readonly filename: string;
  readonly size: number;
  readonly url: string;
}

export interface SelectOption {
  readonly label: string;
  readonly value: string;
  readonly description?: string;
  readonly emoji?: { readonly name: string };
  readonly default?: boolean;
}

export interface ButtonComponent {
  readonly type: 2;
  readonly custom_id: string;
  readonly style: number;
  readonly label?: string;
  readonly emoji?: { readonly name: string };
  readonly disabled?: boolean;
}

export interface SelectComponent {
  readonly type: 3;
  readonly custom_id: string;
  readonly placeholder?: string;
  readonly options: readonly SelectOption[];
}

export interface MemberSelectComponent extends Pick<SelectComponent, 'custom_id' | 'placeholder'> {
  readonly type: 5;
}

export interface MessageBody {
  readonly content: string;
  readonly embeds: readonly APIEmbed[];
  readonly components: readonly {
    readonly type: 1;
    readonly components: readonly (ButtonComponent | SelectComponent | MemberSelectComponent)[];
  }[];
  readonly attachments: readonly Attachment[];
}

/** Immutable: an edit stores a new one under the same id. */
export interface Message extends MessageBody {
  readonly id: string;
  readonly channelId: string;
  readonly sentAt: string;
  readonly editedAt?: string;
  /** The one person who can see an ephemeral message. */
  readonly onlyFor?: string;
  readonly cause?: { readonly personId: string; readonly command?: string };
  readonly isLoading?: boolean;
  /** The person who wrote it. Default: the bot. */
  readonly authorId?: string;
}

export const INPUT = { choice: 3, text: 4, role: 6, file: 19 } as const;

export interface ModalInput {
  readonly type: (typeof INPUT)[keyof typeof INPUT];
  readonly custom_id: string;
  readonly required?: boolean;
  /** 2 for a paragraph. */
  readonly style?: number;
  readonly placeholder?: string;
  readonly max_length?: number;
  readonly value?: string;
  readonly options?: readonly SelectOption[];
  readonly default_values?: readonly { readonly id: string }[];
}

export interface Modal {
  readonly custom_id: string;
  readonly title: string;
  readonly components: readonly {
    readonly label: string;
    readonly description?: string;
    readonly component: ModalInput;
  }[];
}

/** What an input holds when its form opens. */
export function filledIn({ value, options, default_values }: ModalInput): string {
  return value ?? options?.find((option) => option.default)?.value ?? default_values?.[0]?.id ?? '';
}

export interface Suggestion {
  readonly name: string;
  readonly value: string | number;
}

export const OPTION = {
  subcommand: 1,
  text: 3,
  integer: 4,
  boolean: 5,
  user: 6,
  channel: 7,
  role: 8,
  file: 11,
} as const;

/** By locale. */
export type Translations = Readonly<Record<string, string>>;

export interface Described {
  readonly description: string;
  readonly description_localizations?: Translations;
}

export interface CommandOption extends Described {
  readonly type: number;
  readonly name: string;
  readonly required?: boolean;
  readonly autocomplete?: boolean;
  readonly choices?: readonly (Suggestion & { readonly name_localizations?: Translations })[];
  readonly min_value?: number;
  readonly max_value?: number;
  readonly max_length?: number;
}

/** A command that can be run: a plain one, or a subcommand with its parent's name in `path`. */
export interface RunnableCommand extends Described {
  readonly path: string;
  readonly options: readonly CommandOption[];
}

export interface Upload {
  readonly name: string;
  readonly base64: string;
}

export type OptionValue = string | number | boolean | Upload;

export interface CommandGesture {
  readonly type: 'command';
  readonly path: string;
  readonly options: Readonly<Record<string, OptionValue>>;
  /** Names the option being typed, which makes this a request for suggestions. */
  readonly focused?: string;
}

/** A press carries the message as the person saw it, which may since have been edited. */
export type Gesture =
  | CommandGesture
  | { readonly type: 'press'; readonly message: Message; readonly customId: string; readonly picked?: string }
  | {
      readonly type: 'submit';
      readonly message?: Message;
      readonly customId: string;
      readonly inputs: Readonly<Record<string, string | Upload>>;
      /** Says what kind each input is, and what those that are not given hold. Without it, all are text. */
      readonly form?: Modal;
    };
