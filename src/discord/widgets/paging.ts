import { type Page, pageOf } from '../../kernel/paging.ts';
import type { Locale } from '../../messages/locale.ts';
import { joined, type Text } from '../../messages/text.ts';
import type { Target } from '../screens/route.ts';
import type { Button } from '../screens/screen.ts';
import { say } from './messages.ts';

export { type Page, pageOf };

/** Leaves room in a description for a heading and a total. */
const LIST_CHARACTERS = 3_400;
/** Sizing pages by their longest line means writing every line. */
const MOST_LINES_MEASURED = 1_000;

/** Pages of up to `size` lines, or of fewer when the lines are so long that they would not fit. */
export function pageOfLines(locale: Locale, lines: readonly Text[], wanted: number, size: number): Page<Text> {
  return pageOf(lines, wanted, Math.min(size, linesThatFit(locale, lines, LIST_CHARACTERS)));
}

/** Goes by the longest line, so that every page has the same size. */
export function linesThatFit(locale: Locale, lines: readonly Text[], characters: number): number {
  const longest = lines.reduce<number>((most, line) => Math.max(most, locale.markdown(line).length + 1), 1);
  return Math.max(1, Math.floor(characters / longest));
}

/** `pageOfLines` for a list that may be as long as a catalog. Of a long one, only the page's own lines are worded. */
export function pageOfEntries<T>(
  locale: Locale,
  entries: readonly T[],
  lineOf: (entry: T) => Text,
  wanted: number,
  size: number,
): Page<Text> {
  if (entries.length <= MOST_LINES_MEASURED) return pageOfLines(locale, entries.map(lineOf), wanted, size);
  const page = pageOf(entries, wanted, size);
  return { ...page, entries: [joined(page.entries.map(lineOf), '\n', LIST_CHARACTERS)] };
}

/** No buttons when there is only one page. A screen's second pager needs `words` of its own. */
export function pager(
  { number, count }: Page<unknown>,
  to: (page: number) => Target,
  words: Pick<typeof say, 'previous' | 'page' | 'next'> = say,
): Button[] {
  if (count === 1) return [];
  return [
    { target: to(Math.max(0, number - 1)), label: words.previous(), disabled: number === 0 },
    { target: to(number), label: words.page({ page: number + 1, pages: count }), disabled: true },
    { target: to(number + 1), label: words.next(), disabled: number === count - 1 },
  ];
}
