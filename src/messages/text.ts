// Text is a description of what to say. It becomes characters only in `Locale`, once it is known who reads it and
// whether markdown applies. It is plain data, so it can cross to another thread.

/** A string is somebody's own text, such as a name: it is never translated, and never read as markdown. */
export type Text = string | Message | Joined | Figure | CalendarDay | Markup | Marked | Clipped | Escaped | Person;

/** Lets `isShown && text` stand in a list of parts. */
export type OptionalText = Text | false | null | undefined;

export interface Message {
  readonly kind: 'message';
  readonly key: string;
  /** In ICU MessageFormat. */
  readonly english: string;
  readonly values?: Readonly<Record<string, Text | number | bigint | Date>>;
}

export interface Joined {
  readonly kind: 'joined' | 'conjunction' | 'disjunction';
  readonly parts: readonly Text[];
  readonly separator?: string;
  readonly most?: number;
}

interface Figure {
  readonly kind: 'figure';
  readonly value: number | bigint | `${number}`;
  readonly options?: Intl.NumberFormatOptions;
}

interface CalendarDay {
  readonly kind: 'day';
  readonly instant: number;
}

interface Markup {
  readonly kind: 'markup';
  readonly syntax: string;
}

interface Person {
  readonly kind: 'person';
  readonly userId: string;
}

interface Marked {
  readonly kind: 'marked';
  readonly before: string;
  readonly text: Text;
  readonly after: string;
}

interface Clipped {
  readonly kind: 'clipped';
  readonly text: Text;
  readonly most: number;
}

interface Escaped {
  readonly kind: 'escaped' | 'code';
  readonly text: Text;
}

/** One line for each part that is present. An empty string makes an empty line. */
export function lines(...parts: readonly OptionalText[]): Text {
  const present = parts.filter((part): part is Text => part === '' || Boolean(part));
  return present.length > 1 ? { kind: 'joined', parts: present, separator: '\n' } : (present[0] ?? '');
}

/**
 * For things that stand side by side, never for the pieces of a sentence. With `most`, as many parts as fit in that
 * many characters, and a count of the rest. With no parts it is `''`.
 */
export function joined(parts: readonly OptionalText[], separator: string, most?: number): Text {
  return listOf('joined', parts, most, separator);
}

/** An emoji and a name, or one whole sentence after another. */
export function spaced(...parts: readonly OptionalText[]): Text {
  return joined(parts, ' ');
}

/** `a, b, and c` */
export function allOf(parts: readonly OptionalText[], most?: number): Text {
  return listOf('conjunction', parts, most);
}

/** `a, b, or c` */
export function anyOf(parts: readonly OptionalText[], most?: number): Text {
  return listOf('disjunction', parts, most);
}

function listOf(kind: Joined['kind'], given: readonly OptionalText[], most?: number, separator?: string): Text {
  const parts = given.filter((part): part is Text => Boolean(part));
  if (parts.length === 1 && most === undefined) return parts[0] as Text;
  return parts.length === 0 ? '' : { kind, parts, separator, most };
}

/** A number as the reader writes it. One given as text keeps all of its digits. */
export function figure(value: Figure['value'], options?: Intl.NumberFormatOptions): Text {
  return { kind: 'figure', value, options };
}

/** The day in UTC, as the reader writes it: for labels, where Discord fills in no time. */
export function calendarDay(instant: Date): Text {
  return { kind: 'day', instant: instant.getTime() };
}

/** Discord's own syntax, such as a mention or an emoji. Never give it words, or anybody's text. */
export function markup(syntax: string): Text {
  return { kind: 'markup', syntax };
}

/** Their name where the writer is told it, and otherwise a mention. */
export function person(userId: string): Text {
  return { kind: 'person', userId };
}

/** Puts markdown around text. Where markdown is not read, the text stands alone. */
export function marked(before: string, text: Text, after = ''): Text {
  return { kind: 'marked', before, text, after };
}

export function bold(text: Text): Text {
  return marked('**', text, '**');
}

export function smallPrint(text: Text): Text {
  return marked('-# ', text);
}

export function code(text: Text): Text {
  return marked('`', { kind: 'code', text }, '`');
}

export function codeBlock(text: Text): Text {
  return marked('```\n', { kind: 'code', text }, '\n```');
}

export function clipped(text: Text, most: number): Text {
  return { kind: 'clipped', text, most };
}

/** Reads in markdown just as it would on a label: for a message that is also shown as plain text. */
export function escaped(text: Text): Text {
  return { kind: 'escaped', text };
}
