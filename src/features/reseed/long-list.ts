import { setImmediate } from 'node:timers/promises';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { Locale } from '../../messages/locale.ts';
import type { Text } from '../../messages/text.ts';

/**
 * Lines that may run to one for each of 50,000 items. To copy them from the worker as objects, or to write them
 * all at once, would keep every player waiting, so they travel as compressed JSON and are read a batch at a time.
 */
export interface LongList {
  readonly count: number;
  readonly batches: readonly Uint8Array[];
}

const BATCH = 250;

export function longList(lines: readonly Text[]): LongList {
  return longListOf(lines, (line) => line);
}

/** Makes the lines a batch at a time too: as objects, 50,000 of them take 200 MB. */
export function longListOf<T>(entries: readonly T[], lineOf: (entry: T) => Text): LongList {
  const batches = Array.from(
    { length: Math.ceil(entries.length / BATCH) },
    (_, index) =>
      // Copied, as a view would take the whole buffer behind it to the other thread.
      new Uint8Array(deflateRawSync(JSON.stringify(entries.slice(index * BATCH, (index + 1) * BATCH).map(lineOf)))),
  );
  return { count: entries.length, batches };
}

export function joinedLists(first: LongList, second: LongList): LongList {
  return { count: first.count + second.count, batches: [...first.batches, ...second.batches] };
}

function* linesOf({ batches }: LongList): Generator<Text> {
  for (const batch of batches) yield* JSON.parse(inflateRawSync(batch).toString()) as Text[];
}

export function firstLines(list: LongList, most: number): Text[] {
  return [...linesOf({ ...list, batches: list.batches.slice(0, Math.ceil(most / BATCH)) })].slice(0, most);
}

/** As plain text, letting other work run between the batches. */
export async function writeLines(locale: Locale, lines: LongList | readonly Text[]): Promise<string[]> {
  const written: string[] = [];
  for (const line of 'batches' in lines ? linesOf(lines) : lines) {
    if (written.push(locale.plain(line)) % BATCH === 0) await setImmediate();
  }
  return written;
}
