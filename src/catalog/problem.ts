import { nearest } from '../kernel/names.ts';
import { joined, type OptionalText, type Text } from '../messages/text.ts';
import { say } from './messages.ts';

/** Where in the document: `['boxes', 2, 'odds']`. */
export type Path = readonly (string | number)[];

export interface Problem {
  readonly path: Path;
  readonly message: Text;
  /** The other keys of the same entry whose absence is the problem. */
  readonly lacks?: readonly string[];
  /** The ids of the items that do most to cause it, the greatest first. */
  readonly items?: readonly string[];
}

export type Report = (path: Path, message: Text, lacks?: readonly string[], items?: readonly string[]) => void;

/** Stops the reading of a file when nothing after the fault could be trusted. */
export class Unreadable extends Error {
  readonly reason: Text;

  constructor(reason: Text) {
    super('The file cannot be read');
    this.reason = reason;
  }
}

/** A fault, and what to do about it where that is known. */
export function withHint(fault: Text, hint: OptionalText): Text {
  return joined([fault, hint], '; ');
}

export function withSuggestion(fault: Text, meant: string | undefined): Text {
  return withHint(fault, meant !== undefined && say.didYouMean({ meant: quoted(meant) }));
}

export function onLine(line: number, problem: Text): Text {
  return say.onLine({ line, problem });
}

const LONGEST_QUOTE = 80;
const MOST_COMPARISONS = 1_000_000;

/** What the owner wrote, short enough and tame enough to print. */
export function quoted(typed: string): string {
  const shown = typed.length > LONGEST_QUOTE ? `${typed.slice(0, LONGEST_QUOTE)}…` : typed;
  return `'${shown.replace(/[\p{Cc}\p{Cs}]/gu, ' ')}'`;
}

export function suggestionFor(typed: string, known: Iterable<string>): string | undefined {
  return typed.length > LONGEST_QUOTE ? undefined : nearest(typed, known);
}

/** Remembers its answers and in the end gives up, as 50,000 wrong ids must not each be held against 50,000 right ones. */
export function suggesterAmong(known: readonly string[]): (typed: string) => string | undefined {
  const answers = new Map<string, string | undefined>();
  return (typed) => {
    const mayLook = !answers.has(typed) && answers.size * known.length < MOST_COMPARISONS;
    if (mayLook) answers.set(typed, suggestionFor(typed, known));
    return answers.get(typed);
  };
}

/** Parsed data that has keys, before anything is known of their values. */
export type Keyed = Readonly<Record<string, unknown>>;

export function isKeyed(value: unknown): value is Keyed {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function valueAt(data: unknown, path: Path): unknown {
  return path.reduce((value, step) => (value as Keyed | null | undefined)?.[step], data);
}
