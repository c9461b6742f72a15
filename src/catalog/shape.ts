import { z } from 'zod';
import { lazy } from '../kernel/lazy.ts';
import { LIMITS } from '../kernel/limits.ts';
import { type CatalogDocument, catalogFormat } from './format.ts';
import { isKeyed, type Keyed, type Path, type Problem, quoted, suggestionFor, unknownMessage } from './problem.ts';

export type Shaped = { readonly document: CatalogDocument } | { readonly problems: readonly Problem[] };

/** `meant` is the key that a misspelt one stands for. */
type ShapeProblem = Problem & { readonly meant?: string };

const BATCH = 500;
const itemsFormat = lazy(() => z.compile(catalogFormat.shape.items));
const PARSING = { error: wording, reportInput: true };

const EXPECTED: Record<string, string> = {
  string: 'text or a number',
  boolean: 'true or false',
  array: 'a list',
  object: 'keys with values',
  record: 'keys with values',
};

export const NO_VALUE = 'has no value; give it one, or remove it';

/** Found without looking at any entry, so that a file far past a limit is refused at once. */
export function countProblems(data: Keyed): Problem[] {
  return Object.entries(catalogFormat.shape).flatMap(([section]) => {
    const entries = data[section];
    const most = section === 'boxes' || section === 'rarities' ? LIMITS[section] : LIMITS.items;
    if (!Array.isArray(entries) || entries.length <= most) return [];
    const [count, limit] = [entries.length, most].map((number) => number.toLocaleString('en-US'));
    return { path: [section], message: `has ${count} entries, past the limit of ${limit}` };
  });
}

/** Checks each value by itself: keys, types and ranges. */
export function checkShape(data: Keyed): Shaped {
  const items = Array.isArray(data.items) ? data.items : undefined;
  const root = parseAt(catalogFormat, items ? { ...data, items: [] } : data);
  const parsedItems = Array.from({ length: Math.ceil((items?.length ?? 0) / BATCH) }, (_, batch) =>
    parseItems(items ?? [], batch * BATCH),
  );
  const problems = [root, ...parsedItems].flatMap((each) => each.problems);
  if (root.value && problems.length === 0) {
    return { document: items ? { ...root.value, items: parsedItems.flatMap(({ value }) => value ?? []) } : root.value };
  }
  // A misspelt key is one mistake, not an unknown key and a missing one.
  const meant = new Set(problems.flatMap(({ path, meant }) => (meant ? [...path.slice(0, -1), meant].join() : [])));
  return { problems: problems.filter(({ path }) => !meant.has(path.join())) };
}

function parseItems(
  items: readonly unknown[],
  first: number,
): { value?: CatalogDocument['items']; problems: ShapeProblem[] } {
  const { value, problems } = parseAt(itemsFormat(), items.slice(first, first + BATCH));
  const inCatalog = ([index, ...rest]: Path): Path =>
    index === undefined ? ['items'] : ['items', first + Number(index), ...rest];
  return { value, problems: problems.map((problem) => ({ ...problem, path: inCatalog(problem.path) })) };
}

/**
 * Zod passes the issues inside a value as the arguments of one call, and some 100,000 overflow the stack. So items
 * are parsed in batches, and any value that still has that many is a single problem.
 */
export function parseAt<T>(schema: z.ZodType<T>, input: unknown): { value?: T; problems: ShapeProblem[] } {
  try {
    const parsed = schema.safeParse(input, PARSING);
    if (parsed.success) return { value: parsed.data, problems: [] };
    return { problems: parsed.error.issues.flatMap((issue) => problemsOf(issue, [])) };
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return { problems: [{ path: [], message: 'has too many errors to list; check its longest list' }] };
  }
}

/** The key that an unknown one was probably meant to be, unless the entry has that key already. */
export function keyMeant(key: string, entry: Keyed, known: readonly string[]): string | undefined {
  const suggestion = suggestionFor(key, known);
  return suggestion !== undefined && entry[suggestion] === undefined ? suggestion : undefined;
}

function problemsOf(issue: z.core.$ZodIssue, outer: Path): ShapeProblem[] {
  const path = [...outer, ...(issue.path as Path)];
  if (issue.code === 'unrecognized_keys') {
    const known = issue.message.split(' ');
    const entry = isKeyed(issue.input) ? issue.input : {};
    return issue.keys.map((key) => {
      const meant = keyMeant(key, entry, known);
      const message =
        entry[key] === null && !meant
          ? `${quoted(key)} stands alone; if it belongs to the text before the comma, put that text in quotes`
          : unknownMessage('key', key, known);
      return { path: [...path, key], message, meant };
    });
  }
  if (issue.code === 'invalid_union') {
    const rightType = issue.errors.find((issues) => issues.every((each) => each.path.length > 0));
    if (rightType) return rightType.flatMap((each) => problemsOf(each, path));
  }
  return [{ path, message: issue.message }];
}

function wording(issue: z.core.$ZodRawIssue): string | undefined {
  switch (issue.code) {
    // The schema is at hand only here, so the message carries its keys to `problemsOf`.
    case 'unrecognized_keys':
      return issue.inst instanceof z.ZodObject ? Object.keys(issue.inst.shape).join(' ') : undefined;
    case 'invalid_type':
      if (issue.input === undefined) return 'is missing';
      if (issue.input === null) return NO_VALUE;
      if (typeof issue.input === 'boolean' && issue.expected === 'string') {
        return `was read as ${issue.input}; put it in quotes if it is text`;
      }
      return `must be ${EXPECTED[issue.expected] ?? issue.expected}`;
    case 'invalid_key':
      return issue.issues[0]?.message;
    case 'invalid_value':
      return `must be one of: ${issue.values.join(', ')}`;
    case 'too_big':
      return `is past the limit of ${issue.maximum.toLocaleString('en-US')}`;
    case 'too_small':
      return `needs at least ${issue.minimum}`;
    default:
      return undefined;
  }
}
