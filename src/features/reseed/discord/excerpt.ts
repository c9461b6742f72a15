import type { ScreenFile } from '../../../discord/screens/screen.ts';
import { LIMITS } from '../../../kernel/limits.ts';
import type { Locale } from '../../../messages/locale.ts';
import { clipped, joined, spaced, type Text } from '../../../messages/text.ts';
import { say } from '../messages.ts';

const ROOM_FOR_REST = 50;

/** As many lines of plain text as fit in `most` characters of markdown. */
export function excerptOf(
  locale: Locale,
  lines: readonly string[],
  most: number,
): { readonly text: Text; readonly isWhole: boolean } {
  const room = most - ROOM_FOR_REST;
  const shown: Text[] = [];
  let length = 0;
  for (const line of lines) {
    const bullet = spaced('•', line.replaceAll('\n', '\n\u2003'));
    length += locale.markdown(bullet).length + 1;
    if (length > room) {
      if (shown.length === 0) shown.push(clipped(bullet, room));
      const count = lines.length - shown.length;
      return {
        text: joined([...shown, count > 0 ? say.moreInFile({ count }) : say.allInFile()], '\n'),
        isWhole: false,
      };
    }
    shown.push(bullet);
  }
  return { text: joined(shown, '\n'), isWhole: true };
}

/** Cut at a line's end when it is more than Discord takes. */
export function textFile(locale: Locale, name: string, text: string): ScreenFile {
  const data = Buffer.from(`${text}\n`);
  if (data.length <= LIMITS.catalogBytes) return { name, data };
  const note = Buffer.from(`\n${locale.plain(say.fileCutShort())}\n`);
  const end = data.lastIndexOf('\n', LIMITS.catalogBytes - note.length);
  return { name, data: Buffer.concat([data.subarray(0, end), note]) };
}
