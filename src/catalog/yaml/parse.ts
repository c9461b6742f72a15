import {
  boolCoreTag,
  constructFromEvents,
  type Event,
  FAILSAFE_SCHEMA,
  mergeTag,
  nullCoreTag,
  parseEvents,
  type Schema,
  YAMLException,
} from 'js-yaml';
import { lazy } from '../../kernel/lazy.ts';
import { type Path, Unreadable } from '../problem.ts';
import { say } from './messages.ts';
import { type LineMessage, Outliner } from './outline.ts';
import { rejoinSplitNumbers } from './split-numbers.ts';
import { DEEPEST, syntaxMessage } from './syntax.ts';

/** No numbers and no dates: they stay the text that was written. */
export const TEXT_SCHEMA: Schema = FAILSAFE_SCHEMA.withTags(nullCoreTag, boolCoreTag, mergeTag);

/** Forty for each of 50,000 items. Parsing the five million that fit in 10 MiB would take a gigabyte. */
const MOST_VALUES = 2_000_000;

export interface Parsed {
  readonly data: unknown;
  readonly errors: readonly LineMessage[];
  readonly warnings: readonly LineMessage[];
  lineOf(path: Path): number;
  /** Whether what follows the key at `path` was taken for a comment, as in `color: #3b82f6`. */
  isCommentedOut(path: Path): boolean;
}

/** Parses YAML, and JSON as the part of YAML that it is. */
export function parseYaml(text: string): Parsed {
  refuseTooManyValues(text);
  const lineAt = lineFinder(text);
  const places = lazy(() => new Outliner(eventsOf(text), text, lineAt, { keepsPlaces: true }));
  try {
    const events = eventsOf(text);
    const { errors, warnings } = new Outliner(events, text, lineAt);
    const options = { source: text, schema: TEXT_SCHEMA, json: true, maxTotalMergeKeys: MOST_VALUES };
    const [data, ...others] = constructFromEvents(events, options).filter((document) => document !== null);
    if (data === undefined) throw new Unreadable(say.empty());
    if (others.length > 0) throw new Unreadable(say.severalDocuments());
    return {
      data,
      errors,
      warnings,
      lineOf: (path) => lineAt(places().offsetOf(path)),
      isCommentedOut(path): boolean {
        const offset = places().offsetOf(path);
        return /^[\w-]+: +#\S/.test(text.slice(offset, offset + 100));
      },
    };
  } catch (error) {
    throw error instanceof YAMLException ? new Unreadable(syntaxMessage(error, text)) : error;
  }
}

function eventsOf(text: string): Event[] {
  return rejoinSplitNumbers(parseEvents(text, { maxDepth: DEEPEST }), text);
}

function refuseTooManyValues(text: string): void {
  const separators = /[,:[{]|[-?]\s/g;
  for (let count = 0; separators.test(text); count++) {
    if (count === MOST_VALUES) throw new Unreadable(say.tooManyValues({ limit: MOST_VALUES }));
  }
}

function lineFinder(text: string): (offset: number) => number {
  const starts = lazy(() => {
    const found = [0];
    for (let end = text.indexOf('\n'); end !== -1; end = text.indexOf('\n', end + 1)) found.push(end + 1);
    return found;
  });
  return (offset) => {
    let [low, high] = [0, starts().length];
    while (high - low > 1) {
      const middle = (low + high) >>> 1;
      if ((starts()[middle] as number) <= offset) low = middle;
      else high = middle;
    }
    return low + 1;
  };
}
