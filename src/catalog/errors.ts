import type { Text } from '../messages/text.ts';
import { joined } from '../messages/text.ts';
import { inTermsOfForms } from './economy/wording.ts';
import { say } from './messages.ts';
import { placeByName } from './places.ts';
import { type Keyed, onLine, type Path, type Problem, quoted, valueAt } from './problem.ts';
import { withSameSlipsJoined } from './same-slips.ts';
import type { Merged } from './sheet/merge.ts';
import type { LineMessage } from './yaml/outline.ts';
import type { Parsed } from './yaml/parse.ts';

/** A stored catalog has no file, and so no lines. */
export type Source = Partial<Parsed> & { readonly byName?: boolean | undefined; readonly data: Keyed };

/** The catalog's errors by line, then the sheet's by row. */
export function errorsOf(problems: readonly Problem[], source: Source, merged: Merged | undefined): Text[] {
  const inCatalog = [...(source.errors ?? [])];
  const inSheet = [...(merged?.errors ?? [])];
  for (const problem of problems) {
    const inRow = merged?.place(problem);
    if (inRow) inSheet.push(inRow);
    else
      inCatalog.push(
        lineMessageOf({ ...problem, message: joined([problem.message, merged?.blame(problem)], '\n') }, source),
      );
  }
  return withSameSlipsJoined([
    ...inCatalog.sort((a, b) => a.line - b.line).map(lineText),
    ...inSheet.sort((a, b) => a.row - b.row).map(({ text }) => text),
  ]);
}

function lineMessageOf({ path, message }: Problem, source: Source): LineMessage {
  const hasNoValue = typeof message === 'object' && message.kind === 'message' && message.key === say.noValue().key;
  const problem = hasNoValue && source.isCommentedOut?.(path) ? say.commentedOut() : message;
  const place = (source.byName ? placeByName : placeById)(source.data, path) || say.wholeCatalog();
  return {
    line: source.lineOf?.(path) ?? 0,
    message: say.atPlace({ place, problem: source.byName ? inTermsOfForms(problem) : problem }),
  };
}

export function lineText({ line, message }: LineMessage): Text {
  return line === 0 ? message : onLine(line, message);
}

/** `boxes.raven.odds`: entries go by their ids, which owners can search for. */
function placeById(data: Keyed, path: Path): string {
  const steps = path.map((step, depth) => {
    const name = typeof step === 'number' ? valueAt(data, [...path.slice(0, depth + 1), 'id']) : step;
    return typeof name === 'string' ? quoted(name).slice(1, -1) : `#${Number(step) + 1}`;
  });
  return steps.join('.');
}
