import { LIMITS } from '../../kernel/limits.ts';
import { fold } from '../../kernel/names.ts';
import { fileUnder } from '../compile/item-index.ts';
import type { Columns } from './columns.ts';
import { cut, type Entry, NOTHING, oneLine } from './entries.ts';
import { wordsOf } from './headings.ts';
import { cellText } from './list/table.ts';

export const BETWEEN_PARTS = ' · ';
const LONGEST_PART = 40;
const MOST_PARTS = 3;
const VARIANT =
  /\b(finish|finishes|foil|variant|variation|version|edition|form|shiny|style|printing|treatment|language)\b/;
const NUMBER = /^(?:(?:card|collector|set) )?(?:no|nr|num|number|#)$/;

/** Something that may tell namesakes apart. */
type Detail = (entry: Entry) => string | undefined;

/** Gives the entries that share a name different subtitles, out of whatever else the list says of them. */
export function tellApart(entries: readonly Entry[], headings: readonly string[] = [], columns: Columns = {}): void {
  const byName = new Map<string, Entry[]>();
  for (const entry of entries) fileUnder(byName, fold(entry.name), entry);
  const details = detailsOf(headings, columns);
  for (const namesakes of byName.values()) if (namesakes.length > 1) subtitle(namesakes, details);
}

/** Those that mean most to a collector come first. */
function detailsOf(headings: readonly string[], columns: Columns): Detail[] {
  const used = new Set(Object.entries(columns).flatMap(([key, heading]) => (key === 'id' ? [] : heading)));
  const spare = headings
    .map((heading, at) => ({ heading, at, words: wordsOf(heading) }))
    .filter(({ heading }) => !used.has(heading));
  const inColumns = (test: (words: string) => boolean): Detail[] =>
    spare
      .filter(({ words }) => test(words))
      .map(
        ({ heading, at }) =>
          ({ row }) =>
            shown(heading, cellText(row?.cells[at])),
      );
  return [
    ({ set }) => set,
    ...inColumns((words) => VARIANT.test(words)),
    ({ rarity }) => rarity,
    ...inColumns((words) => NUMBER.test(words)),
    ...inColumns((words) => !VARIANT.test(words) && !NUMBER.test(words) && !/\b(uu)?id\b/.test(words)),
    ({ id }) => (id && id.length <= 20 ? id : undefined),
  ];
}

function shown(heading: string, cell: string): string | undefined {
  if (cell.length > LONGEST_PART || NOTHING.test(cell) || /^(false|no)$|^https?:/i.test(cell)) return undefined;
  if (/^(true|yes)$/i.test(cell)) return oneLine(heading);
  if (!/^\d/.test(cell)) return oneLine(cell);
  return oneLine(NUMBER.test(wordsOf(heading)) ? `#${cell}` : `${heading} ${cell}`);
}

function subtitle(namesakes: readonly Entry[], details: readonly Detail[]): void {
  const kinds = (texts: readonly string[]): number => new Set(texts.map(fold)).size;
  let texts = namesakes.map((entry) => entry.subtitle ?? '');
  let [told, parts] = [kinds(texts), 0];
  for (const detail of details) {
    if (told === namesakes.length || parts === MOST_PARTS) break;
    const longer = namesakes.map((entry, at) => extended(texts[at], detail(entry)));
    if (kinds(longer) > told) [texts, told, parts] = [longer, kinds(longer), parts + 1];
  }
  const seen = new Set<string>();
  for (const [at, entry] of namesakes.entries()) {
    let text = texts[at] as string;
    for (let copy = at + 1; seen.has(fold(text)); copy++)
      text = extended(cut(texts[at] as string, LIMITS.nameLength - 10), `#${copy}`);
    seen.add(fold(text));
    entry.subtitle = text || undefined;
  }
}

function extended(text: string | undefined, part: string | undefined): string {
  return cut([text, part].filter(Boolean).join(BETWEEN_PARTS), LIMITS.nameLength);
}
