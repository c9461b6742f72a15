import { nearest } from '../core/names.ts';

/** Where in the document: `['boxes', 2, 'odds']`. */
export type Path = readonly (string | number)[];

export interface Problem {
  readonly path: Path;
  readonly message: string;
}

export type Report = (path: Path, message: string) => void;

export function unknownMessage(what: string, typed: string, known: Iterable<string>): string {
  const suggestion = nearest(typed, known);
  return `${what} '${typed}' is unknown${suggestion === undefined ? '' : `; did you mean '${suggestion}'?`}`;
}
