import { setImmediate } from 'node:timers/promises';
import type { Locale } from '../../messages/locale.ts';
import type { Text } from '../../messages/text.ts';

/**
 * Lines that may run to one for each of 50,000 items. To copy them from the worker as objects, or to write them
 * all at once, would keep every player waiting, so they travel as JSON and are read a batch at a time.
 */
export interface LongList {
  readonly count: number;
  readonly batches: readonly string[];
}

const BATCH = 250;

export function longList(lines: readonly Text[]): LongList {
  const batches = Array.from({ length: Math.ceil(lines.length / BATCH) }, (_, index) =>
    JSON.stringify(lines.slice(index * BATCH, (index + 1) * BATCH)),
  );
  return { count: lines.length, batches };
}

function* linesOf({ batches }: LongList): Generator<Text> {
  for (const batch of batches) yield* JSON.parse(batch) as Text[];
}

/** As plain text, letting other work run between the batches. */
export async function writeLines(locale: Locale, lines: LongList | readonly Text[]): Promise<string[]> {
  const written: string[] = [];
  for (const line of 'batches' in lines ? linesOf(lines) : lines) {
    if (written.push(locale.plain(line)) % BATCH === 0) await setImmediate();
  }
  return written;
}
