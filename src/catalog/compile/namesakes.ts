import { LIMITS } from '../../kernel/limits.ts';
import { forEachInSteps, type Steps } from '../../kernel/steps.ts';
import { clip } from '../../messages/characters.ts';
import type { Item } from '../model.ts';

const BRACKETS = ' ()'.length;

/** `Owl (Moon Set)`, and no longer than any other name may be, as messages are sized for that. */
export function withSubtitle(name: string, subtitle: string): string {
  const room = LIMITS.nameLength - BRACKETS;
  const kept = clip(subtitle, Math.max(room - name.length, Math.floor(room / 2)));
  return `${clip(name, room - kept.length)} (${kept})`;
}

/** Items that share a name get their subtitles in it. */
export function* toldApart(items: readonly Item[]): Steps<readonly Item[]> {
  if (!items.some(({ subtitle }) => subtitle)) return items;
  const counts = new Map<string, number>();
  yield* forEachInSteps(items, ({ foldedName }) => counts.set(foldedName, (counts.get(foldedName) ?? 0) + 1));
  const named: Item[] = [];
  yield* forEachInSteps(items, (item) => {
    const { name, subtitle, foldedName } = item;
    named.push(subtitle && counts.get(foldedName) !== 1 ? { ...item, name: withSubtitle(name, subtitle) } : item);
  });
  return named;
}
