import type { Locale } from '../../messages/locale.ts';
import type { Text } from '../../messages/text.ts';
import type { Target } from '../screens/route.ts';
import type { Button } from '../screens/screen.ts';
import { say } from './messages.ts';

export interface Page<T> {
  readonly entries: readonly T[];
  /** Counts from 0. */
  readonly number: number;
  readonly count: number;
}

/** Leaves room in a description for a heading and a total. */
const LIST_CHARACTERS = 3_400;

/** A page past the end, as an old button may ask for, gives the last one. */
export function pageOf<T>(entries: readonly T[], wanted: number, size: number): Page<T> {
  const count = Math.max(1, Math.ceil(entries.length / size));
  const number = Math.min(wanted, count - 1);
  return { entries: entries.slice(number * size, (number + 1) * size), number, count };
}

/** Pages of up to `size` lines, or of fewer when the lines are so long that they would not fit. */
export function pageOfLines(locale: Locale, lines: readonly Text[], wanted: number, size: number): Page<Text> {
  const longest = lines.reduce<number>((most, line) => Math.max(most, locale.markdown(line).length + 1), 1);
  return pageOf(lines, wanted, Math.max(1, Math.min(size, Math.floor(LIST_CHARACTERS / longest))));
}

/** No buttons when there is only one page. */
export function pager({ number, count }: Page<unknown>, to: (page: number) => Target): Button[] {
  if (count === 1) return [];
  return [
    { target: to(Math.max(0, number - 1)), label: say.previous(), disabled: number === 0 },
    { target: to(number), label: say.page({ page: number + 1, pages: count }), disabled: true },
    { target: to(number + 1), label: say.next(), disabled: number === count - 1 },
  ];
}
