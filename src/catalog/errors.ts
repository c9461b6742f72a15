import { type Keyed, type Path, type Problem, quoted, valueAt } from './problem.ts';
import { NO_VALUE } from './shape.ts';
import type { Merged } from './sheet/merge.ts';
import type { LineMessage, Parsed } from './yaml/parse.ts';

/** A stored catalog has no file, and so no lines. */
export type Source = Partial<Parsed> & { readonly data: Keyed };

/** The catalog's errors by line, then the sheet's by row. */
export function errorsOf(problems: readonly Problem[], source: Source, merged: Merged | undefined): string[] {
  const inCatalog = [...(source.errors ?? [])];
  const inSheet = [...(merged?.errors ?? [])];
  for (const problem of problems) {
    const inRow = merged?.place(problem);
    if (inRow) inSheet.push(inRow);
    else inCatalog.push(lineMessageOf(problem, source));
  }
  return [
    ...inCatalog.sort((a, b) => a.line - b.line).map(lineText),
    ...inSheet.sort((a, b) => a.row - b.row).map(({ text }) => text),
  ];
}

function lineMessageOf({ path, message }: Problem, source: Source): LineMessage {
  const cause =
    message === NO_VALUE && source.isCommentedOut?.(path)
      ? 'has no value, as # starts a comment; put the value in quotes, such as "#3b82f6"'
      : message;
  return { line: source.lineOf?.(path) ?? 0, message: `${placeOf(source.data, path)}: ${cause}` };
}

export function lineText({ line, message }: LineMessage): string {
  return line === 0 ? message : `line ${line}: ${message}`;
}

/** `boxes.raven.odds`: entries go by their ids, which owners can search for. */
function placeOf(data: Keyed, path: Path): string {
  const steps = path.map((step, depth) => {
    const name = typeof step === 'number' ? valueAt(data, [...path.slice(0, depth + 1), 'id']) : step;
    return typeof name === 'string' ? quoted(name).slice(1, -1) : `#${Number(step) + 1}`;
  });
  return steps.join('.') || 'the catalog';
}
