import { existsSync, readFileSync } from 'node:fs';
import { GlobalFonts } from '@napi-rs/canvas';
import { create } from 'fontkitten';

/** Where systems keep a font for Chinese, Japanese and Korean. One of these is too large to package. */
const PATHS = [
  ...['opentype/noto', 'noto-cjk', 'noto', 'google-noto-sans-cjk-fonts'].flatMap((folder) =>
    ['Bold', 'Regular'].map((weight) => `/usr/share/fonts/${folder}/NotoSansCJK-${weight}.ttc`),
  ),
  '/usr/share/fonts/truetype/wqy/wqy-microhei.ttc',
  '/usr/share/fonts/truetype/wqy/wqy-zenhei.ttc',
  '/System/Library/Fonts/Hiragino Sans GB.ttc',
  '/System/Library/Fonts/AppleSDGothicNeo.ttc',
  'C:/Windows/Fonts/msyhbd.ttc',
  'C:/Windows/Fonts/malgunbd.ttf',
];

const CJK = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}]/gu;
/** Windows and macOS have Korean in a second font. */
const MOST_FONTS = 2;

const untried = [...PATHS];
const loaded: { family: string; known: ReadonlySet<number> }[] = [];

/** Loads what the text needs, so that a shop with no such names never pays the megabytes. */
export function loadFontsFor(text: string): void {
  const characters = (text.match(CJK) ?? []).join('');
  while (!systemCanDraw(characters) && loaded.length < MOST_FONTS && untried.length > 0) {
    const path = untried.shift() as string;
    const family = `Ravenbox System ${loaded.length}`;
    if (!existsSync(path) || !GlobalFonts.registerFromPath(path, family)) continue;
    const file = create(readFileSync(path));
    loaded.push({ family, known: new Set(('fonts' in file ? file.fonts[0] : file)?.characterSet) });
  }
}

export function systemCanDraw(text: string): boolean {
  return [...text].every((character) => loaded.some(({ known }) => known.has(character.codePointAt(0) as number)));
}

export function systemFamilies(): string[] {
  return loaded.map(({ family }) => family);
}
