import { clip, grouped, plain } from '../../discord/legacy/text.ts';
import type { ScreenFile } from '../../discord/screens/screen.ts';
import { LIMITS } from '../../kernel/limits.ts';

const ROOM_FOR_REST = 50;

/** As many lines of plain text as fit in `most` characters of markdown. */
export function excerptOf(
  lines: readonly string[],
  most: number,
): { readonly text: string; readonly isWhole: boolean } {
  const room = most - ROOM_FOR_REST;
  let text = '';
  for (const [index, line] of lines.entries()) {
    const longer = `${text}• ${plain(line).replaceAll('\n', '\n\u2003')}\n`;
    if (longer.length > room) {
      const rest = lines.length - Math.max(1, index);
      const more = rest > 0 ? `…and ${grouped(rest)} more, in the attached file` : 'The attached file has it all';
      return { text: `${text || `${clip(longer, room)}\n`}${more}`, isWhole: false };
    }
    text = longer;
  }
  return { text: text.trimEnd(), isWhole: true };
}

/** Cut at a line's end when it is more than Discord takes. */
export function textFile(name: string, text: string): ScreenFile {
  const data = Buffer.from(`${text}\n`);
  if (data.length <= LIMITS.catalogBytes) return { name, data };
  const note = Buffer.from('\nThe rest does not fit in a file.\n');
  const end = data.lastIndexOf('\n', LIMITS.catalogBytes - note.length);
  return { name, data: Buffer.concat([data.subarray(0, end), note]) };
}
