// Anything that could start formatting, a mention, a link or a list. discord.js's escapeMarkdown leaves
// mentions and links alone.
const MARKUP = /[\\*_~`|[\]<>@#]|:(?=\/\/)|(?<=^\s*)-|(?<=^\s*\d+)\.(?= )|(?<=discord)\.(?=gg|com)/gim;

/** Makes text appear as typed wherever Discord reads markdown. */
export function escapeMarkdown(text: string): string {
  return text.replace(MARKUP, '\\$&');
}

/** Code has no escapes, so a backtick, which would end it, gives way to a letter that looks the same. */
export function escapeCode(text: string): string {
  return text.replaceAll('`', 'ˋ');
}

/** Shortens to `most` characters, without leaving half of a character or of an escape at the end. */
export function clip(text: string, most: number): string {
  if (text.length <= most) return text;
  return `${text.slice(0, most - 1).replace(/(?:\\+|[\uD800-\uDBFF])$/, '')}…`;
}
