import { LIMITS } from '../kernel/limits.ts';

/** The id that a name gives: `Raven's Eye` is `ravens-eye`. Empty when the name has no letter or digit. */
export function slugOf(name: string): string {
  const words = name
    .toLowerCase()
    .normalize('NFC')
    .replace(/['’\p{Variation_Selector}]/gu, '')
    .match(/[\p{Ll}\p{Lo}\p{Lm}\p{M}\p{Nd}]+/gu);
  return [...(words ?? []).join('-')].slice(0, LIMITS.idLength).join('').replace(/-$/, '');
}
