import { lines, type OptionalText, spaced, type Text } from '../../messages/text.ts';
import type { Button, Screen } from '../screens/screen.ts';

export const COLORS = { brand: 0x7c5cff, success: 0x22c55e, caution: 0xf59e0b } as const;

/** A short message with the buttons for what to do next. */
export function notice(text: Text, ...next: readonly (Button | false)[]): Screen {
  return { embeds: [{ description: text, color: COLORS.caution }], rows: [next] };
}

/** Heads a screen, with an empty line below. `undefined` when there is nothing to warn of. */
export function warning(...notes: readonly OptionalText[]): Text | undefined {
  return notes.some(Boolean) ? lines(spaced('⚠️', ...notes), '') : undefined;
}
