import {
  boolCoreTag,
  constructFromEvents,
  FAILSAFE_SCHEMA,
  mergeTag,
  nullCoreTag,
  parseEvents,
  type Schema,
  YAMLException,
} from 'js-yaml';
import { lazy } from '../../kernel/lazy.ts';
import { type Path, Unreadable } from '../problem.ts';
import { Outliner, type Remark } from './outline.ts';
import { rejoinSplitNumbers } from './split-numbers.ts';

/** No numbers and no dates: they stay the text that was written. */
export const TEXT_SCHEMA: Schema = FAILSAFE_SCHEMA.withTags(nullCoreTag, boolCoreTag, mergeTag);

const DEEPEST = 20;
/** Forty for each of 50,000 items. Parsing the five million that fit in 10 MiB would take a gigabyte. */
const MOST_VALUES = 2_000_000;

export interface LineMessage {
  readonly line: number;
  readonly message: string;
}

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
  const onLines = (remarks: readonly Remark[]): LineMessage[] =>
    remarks.map(({ offset, message }) => ({ line: lineAt(offset), message }));
  try {
    const events = rejoinSplitNumbers(parseEvents(text, { maxDepth: DEEPEST }), text);
    const outliner = new Outliner(events, text);
    const options = { source: text, schema: TEXT_SCHEMA, json: true, maxTotalMergeKeys: MOST_VALUES };
    const [data, ...others] = constructFromEvents(events, options).filter((document) => document !== null);
    if (data === undefined) throw new Unreadable('the file is empty');
    if (others.length > 0) throw new Unreadable("the file holds several documents; remove the '---' between them");
    return {
      data,
      errors: onLines(outliner.errors),
      warnings: onLines(outliner.warnings),
      lineOf: (path) => lineAt(outliner.offsetOf(path)),
      isCommentedOut(path): boolean {
        const offset = outliner.offsetOf(path);
        return /^[\w-]+: +#\S/.test(text.slice(offset, offset + 100));
      },
    };
  } catch (error) {
    throw error instanceof YAMLException ? new Unreadable(syntaxMessage(error, text)) : error;
  }
}

function refuseTooManyValues(text: string): void {
  const separators = /[,:[{]|[-?]\s/g;
  for (let count = 0; separators.test(text); count++) {
    if (count === MOST_VALUES) throw new Unreadable('the file is past the limit of 2,000,000 keys and values');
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

/** The parser names the rule that was broken, often a line late. Owners need the slip that broke it. */
function syntaxMessage({ reason, mark }: YAMLException, text: string): string {
  if (reason.includes('maxDepth')) return `line ${(mark?.line ?? 0) + 1}: is nested past the limit of ${DEEPEST} deep`;
  if (!mark) return reason;
  const lines = text.split('\n', mark.line + 1).map((line) => line.slice(0, 2_000));
  const here = lines[mark.line] ?? '';
  const before = lines.findLastIndex((line, index) => index < mark.line && /^\s*[^\s#]/.test(line));
  for (const index of [before, mark.line]) {
    if (/[{,] *[\w-]+: +#\w/.test(lines[index] ?? '')) {
      return `line ${index + 1}: # starts a comment; put the value in quotes, such as "#3b82f6"`;
    }
  }
  const withHardSpace = lines.findIndex((line) => /^[ -]*(?:[\w-]+:)?\u00a0/.test(line));
  if (withHardSpace !== -1)
    return `line ${withHardSpace + 1}: has a no-break space, as text from a web page may; retype its spaces`;
  const slashed = lines.findIndex((line) => /^\s*\/[/*]/.test(line));
  if (slashed !== -1) return `line ${slashed + 1}: JSON has no comments, and in YAML they start with #; remove it`;
  const fence = lines.findIndex((line) => line.startsWith('```'));
  if (fence !== -1) return `line ${fence + 1}: \`\`\` is not part of a catalog; remove the lines that start with it`;
  const at = `line ${mark.line + 1}: ${reason}`;
  if (reason.startsWith('tab')) return `${at}; indent with spaces`;
  if (reason === 'deficient indentation' || reason.startsWith('unexpected end')) {
    if (/^\s*[}\]]/.test(here)) return `${at}; indent the closing bracket further than the key that opened it`;
    return `${at}; a bracket or quote on line ${before + 1} or earlier may not be closed`;
  }
  if (/: .*: |: +[@`*%]/.test(here)) return `${at}; text that holds ': ' or starts with a sign must be in quotes`;
  return reason.includes('indentation') ? `${at}; line it up with the entries around it` : at;
}
