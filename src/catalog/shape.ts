import { z } from 'zod';
import { lazy } from '../kernel/lazy.ts';
import { LIMITS } from '../kernel/limits.ts';
import { joined, type Text } from '../messages/text.ts';
import { textIn, worded } from './fields.ts';
import { type CatalogDocument, catalogFormat } from './format.ts';
import { say } from './messages.ts';
import { isKeyed, type Keyed, type Path, type Problem, quoted, suggestionFor, withSuggestion } from './problem.ts';

export type Shaped = { readonly document: CatalogDocument } | { readonly problems: readonly Problem[] };

/** `meant` is the key that a misspelt one stands for. */
type ShapeProblem = Problem & { readonly meant?: string };

const BATCH = 500;
const itemsFormat = lazy(() => z.compile(catalogFormat.shape.items));
const PARSING = { error: issueMessage, reportInput: true };

const EXPECTED: Record<string, Text> = {
  string: say.notText(),
  boolean: say.notTruth(),
  array: say.notList(),
  object: say.notKeyed(),
  record: say.notKeyed(),
};

/** Found without looking at any entry, so that a file far past a limit is refused at once. */
export function countProblems(data: Keyed): Problem[] {
  return Object.entries(catalogFormat.shape).flatMap(([section]) => {
    const entries = data[section];
    const most =
      section === 'boxes' || section === 'rarities' || section === 'sets' || section === 'quests'
        ? LIMITS[section]
        : LIMITS.items;
    if (!Array.isArray(entries) || entries.length <= most) return [];
    return { path: [section], message: say.tooManyEntries({ count: entries.length, limit: most }) };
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
    return { problems: [{ path: [], message: say.tooManyErrors() }] };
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
          ? say.standsAlone({ key: quoted(key) })
          : withSuggestion(say.unknownKey({ typed: quoted(key) }), suggestionFor(key, known));
      return { path: [...path, key], message, meant };
    });
  }
  if (issue.code === 'invalid_union') {
    const rightType = issue.errors.find((issues) => issues.every((each) => each.path.length > 0));
    if (rightType) return rightType.flatMap((each) => problemsOf(each, path));
  }
  return [{ path, message: textIn(issue.message) }];
}

/** Answers for every issue that a field has no words of its own for, so that none of zod's English is left. */
function issueMessage(issue: z.core.$ZodRawIssue): string {
  // The schema is at hand only here, so the message carries its keys to `problemsOf`.
  if (issue.code === 'unrecognized_keys') return Object.keys((issue.inst as z.ZodObject).shape).join(' ');
  return (issue.code === 'invalid_key' && issue.issues[0]?.message) || worded(wording(issue));
}

function wording(issue: z.core.$ZodRawIssue): Text {
  switch (issue.code) {
    case 'invalid_type':
      if (issue.input === undefined) return say.missing();
      if (issue.input === null) return say.noValue();
      if (typeof issue.input === 'boolean' && issue.expected === 'string') {
        return say.readAsTruth({ value: String(issue.input) });
      }
      return EXPECTED[issue.expected] ?? say.notValid();
    case 'invalid_value':
      return say.notOneOf({ values: joined(issue.values.map(String), ', ') });
    case 'too_big':
      return say.pastLimit({ limit: Number(issue.maximum) });
    case 'too_small':
      return say.tooFew({ least: Number(issue.minimum) });
    default:
      return say.notValid();
  }
}
