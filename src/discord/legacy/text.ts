// Anything that could start formatting, a mention, a link or a list. discord.js's escapeMarkdown leaves
// mentions and links alone.
const MARKUP = /[\\*_~`|[\]<>@#]|:(?=\/\/)|(?<=^\s*)-|(?<=^\s*\d+)\.(?= )|(?<=discord)\.(?=gg|com)/gim;

/** Makes text that a player or an owner wrote appear as typed wherever Discord reads markdown. */
export function plain(text: string): string {
  return text.replace(MARKUP, '\\$&');
}

/** Shortens to `most` characters, without leaving half of a character or of an escape at the end. */
export function clip(text: string, most: number): string {
  if (text.length <= most) return text;
  return `${text.slice(0, most - 1).replace(/(?:\\+|[\uD800-\uDBFF])$/, '')}…`;
}

/** Joins as many parts as fit in `most` characters, and counts the rest. */
export function listed(parts: readonly string[], separator: string, most: number): string {
  const whole = parts.join(separator);
  if (whole.length <= most) return whole;
  const room = most - `${separator}and ${parts.length} more`.length;
  let kept = clip(parts[0] ?? '', room);
  let count = 1;
  for (; count < parts.length && `${kept}${separator}${parts[count]}`.length <= room; count++) {
    kept += `${separator}${parts[count]}`;
  }
  return count === parts.length ? kept : `${kept}${separator}and ${parts.length - count} more`;
}

/** One line for each part that is present. */
export function lines(...parts: readonly (string | false | undefined)[]): string {
  return parts.filter((part) => typeof part === 'string').join('\n');
}

const GROUPING = new Intl.NumberFormat('en-US');

export function grouped(count: number | bigint): string {
  return Number.isInteger(count) && count >= 0 && count < 1_000 ? String(count) : GROUPING.format(count);
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${grouped(count)} ${count === 1 ? one : many}`;
}
