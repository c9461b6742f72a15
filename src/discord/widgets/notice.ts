import type { Button, Screen } from '../screens/screen.ts';

export const COLORS = { brand: 0x7c5cff, success: 0x22c55e, caution: 0xf59e0b } as const;

/** A short message with the buttons for what to do next. The text is markdown. */
export function notice(text: string, ...next: readonly (Button | false)[]): Screen {
  return { embeds: [{ description: text, color: COLORS.caution }], rows: [next] };
}
