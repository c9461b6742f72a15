import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { GlobalFonts } from '@napi-rs/canvas';
import { create, type Font } from 'fontkitten';
import type { Brush } from './brush.ts';
import { systemCanDraw, systemFamilies } from './system-fonts.ts';

// Only characters that a font has are ever drawn. But for Chinese, Japanese and Korean, the fonts are packaged.

export const TEXT = 'Ravenbox Text';
export const ICONS = 'Ravenbox Icons';
const SYMBOLS = 'Ravenbox Symbols';

const hasLetter = register(TEXT, '@expo-google-fonts/rubik/700Bold/Rubik_700Bold.ttf');
const hasIcon = register(ICONS, '@expo-google-fonts/noto-emoji/600SemiBold/NotoEmoji_600SemiBold.ttf');

const hasSymbol = register(
  SYMBOLS,
  '@expo-google-fonts/noto-sans-symbols-2/400Regular/NotoSansSymbols2_400Regular.ttf',
);

/** With their punctuation. A system's font has other letters too, which must not change when it is loaded. */
const EAST_ASIAN = /^[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Hangul}]+$/u;

/** Stars, hearts, suits and the like are part of many a name, and of rarities such as `5★`. */
function canDraw(text: string): boolean {
  return (
    hasLetter(text) ||
    (EAST_ASIAN.test(text) && systemCanDraw(text)) ||
    (/^\p{S}$/u.test(text) && (hasSymbol(text) || hasIcon(text)))
  );
}

/** With a smaller share of its letters left, a text is no longer recognisable. */
const LEAST_LEGIBLE = 0.6;

function register(family: string, path: string): (text: string) => boolean {
  const bytes = readFileSync(createRequire(import.meta.url).resolve(path));
  GlobalFonts.register(bytes, family);
  const known = new Set((create(bytes) as Font).characterSet);
  return (text) => [...text].every((character) => known.has(character.codePointAt(0) as number));
}

/** The text without what the fonts lack, where an accented or fancy letter becomes its plain one. Empty if too much is lost. */
export function legible(text: string): string {
  const characters = [...text.normalize('NFC').replace(/\s/g, ' ').replace(/\p{C}/gu, '')];
  const kept = characters
    .map((character) => [character, character.normalize('NFKD').replace(/\p{M}/gu, '')].find(canDraw) ?? ' ')
    .join('');
  const lettersIn = (some: string): number => some.match(/\p{L}/gu)?.length ?? 0;
  const isRecognisable = /[\p{L}\p{N}\p{S}]/u.test(kept) && lettersIn(kept) >= LEAST_LEGIBLE * lettersIn(text);
  return isRecognisable ? kept.replace(/ +/g, ' ').trim() : '';
}

/** The emoji as the icon font has it. `undefined` for a server's own emoji, or one newer than the font. */
export function iconOf(emoji: string | undefined): string | undefined {
  const bare = emoji?.replaceAll('\uFE0F', '');
  return bare && !bare.startsWith('<') && hasIcon(bare) ? bare : undefined;
}

export function setType(brush: Brush, size: number, fill: string, spacing = 0): void {
  const families = [TEXT, SYMBOLS, ICONS, ...systemFamilies()];
  brush.font = `${size}px ${families.map((family) => `"${family}"`).join(', ')}`;
  brush.letterSpacing = `${spacing}px`;
  brush.fillStyle = fill;
  brush.textAlign = 'center';
  brush.textBaseline = 'middle';
}

/** Shortens the text to a width in the brush's type. */
export function fitted(brush: Brush, text: string, width: number): string {
  const measured = brush.measureText(text).width;
  if (measured <= width) return text;
  const characters = [...text.replace(/…$/, '')];
  const room = Math.min(characters.length - 1, Math.floor((characters.length * width) / measured));
  return room > 0 ? fitted(brush, `${characters.slice(0, room).join('').trimEnd()}…`, width) : '…';
}

/** Chinese and Japanese have no spaces, and may break after any character. */
const BREAK_AFTER = /[ -]|[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}](?=[^\p{P}\p{Lm} ])/gu;

/** One line if the text fits, or else two that are as even as its spaces allow. They may still be too wide. */
export function broken(brush: Brush, text: string, width: number): string[] {
  const measured = brush.measureText(text).width;
  if (measured <= width) return [text];
  const ideal = text.length * Math.min(0.5, (0.85 * width) / measured);
  const breaks = [...text.matchAll(BREAK_AFTER)].map(({ 0: character, index }) => index + character.length);
  const [at] = breaks.sort((a, b) => Math.abs(a - ideal) - Math.abs(b - ideal));
  return at === undefined ? [text] : [text.slice(0, at).trim(), text.slice(at)];
}
