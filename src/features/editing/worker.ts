// The jobs that `proposal.ts` runs on another thread.
import { type Change, type Clash, edited, rebased } from './edit.ts';

export interface Job {
  readonly changes: readonly Change[];
  /** JSON. */
  readonly live: string;
  /** JSON: the version that the changes were meant for, if that is an earlier one. */
  readonly seen: string | undefined;
}

export function makeCatalog({ changes, live, seen }: Job): { catalog: string; clashes: Clash[] } {
  if (seen === undefined) return { catalog: JSON.stringify(edited(JSON.parse(live), changes)), clashes: [] };
  const { document, clashes } = rebased(changes, JSON.parse(seen), JSON.parse(live));
  return { catalog: JSON.stringify(document), clashes };
}
