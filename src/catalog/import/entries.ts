import { LIMITS } from '../../kernel/limits.ts';
import { fold } from '../../kernel/names.ts';
import { clip } from '../../messages/characters.ts';
import type { Text } from '../../messages/text.ts';
import { image as imageField } from '../fields.ts';
import type { PriceEntry } from '../format.ts';
import { quoted } from '../problem.ts';
import { unguarded } from '../sheet/cells.ts';
import { slugOf } from '../slug.ts';
import { type Columns, PICTURE_FILE } from './columns.ts';
import type { Key } from './headings.ts';
import { cellText, type Row, type Table } from './list/table.ts';
import { say } from './messages.ts';
import type { Notes } from './notes.ts';

/** What a row or a picture says of an item. Each value is fit for a catalog, and one that is missing changes nothing. */
export interface Entry {
  readonly name: string;
  readonly row?: Row;
  readonly id?: string;
  /** As written. */
  readonly rarity?: string;
  readonly set?: string;
  readonly description?: string;
  readonly image?: string;
  /** The name of a picture that should have come with the list. */
  readonly file?: string;
  readonly art?: string;
  subtitle?: string;
  price?: PriceEntry;
}

/** How lists say that a cell has no value. */
export const NOTHING: RegExp = /^(?:[-–—?]+|n\/a|null|nan|undefined|#[A-Z][A-Z/0]+[!?]?)$/i;
const TAG = /<\/?(?:b|i|u|em|strong|p|span|font|color)\b[^<>]{0,100}>/gi;
const ENTITIES: Record<string, string> = { amp: '&', apos: "'", '#39': "'", gt: '>', lt: '<', nbsp: ' ', quot: '"' };
const TOTAL = /^(?:grand )?totals?:?$/i;

/** What a wiki or a game's own markup leaves in a cell. */
function withoutHtml(text: string): string {
  return text
    .replace(/<br ?\/?>/gi, '\n')
    .replace(TAG, '')
    .replace(/&(amp|apos|#39|gt|lt|nbsp|quot);/g, (_, name: string) => ENTITIES[name] as string);
}

/** Text without what a catalog refuses or a reader would not see. */
export function tidy(text: string): string {
  return text
    .replace(/\r\n?|\v/g, '\n')
    .replace(/[^\P{Cc}\n\t]|[\p{Cs}\u200B\uFEFF]/gu, '')
    .normalize('NFC')
    .trim();
}

export function oneLine(text: string): string {
  return tidy(text).replace(/\s+/g, ' ');
}

/** Cuts to a number of characters, of which an emoji is one. */
export function cut(text: string, most: number): string {
  return text.length <= most || (text.length <= most * 2 && [...text].length <= most) ? text : clip(text, most);
}

/** An entry for each row that has a name. */
export function entriesOf({ headings, rows }: Table, columns: Columns, notes: Notes): Entry[] {
  const places = new Map(Object.entries(columns).map(([key, heading]) => [key, headings.indexOf(heading)]));
  return rows.flatMap((row): Entry | [] => {
    const typed = (key: Key): string => unguarded(cellText(row.cells[places.get(key) ?? -1]));
    const note = (key: Key, problem: Text): undefined => void notes.inCell(row.number, columns[key] ?? key, problem);
    const fitted = (key: Key, text: string, most: number): string | undefined => {
      if (key !== 'name' && key !== 'rarity' && NOTHING.test(text)) return undefined;
      const short = cut(text, most);
      if (short !== text) note(key, say.cut({ most }));
      return short || undefined;
    };
    const line = (key: Key): string | undefined => fitted(key, oneLine(withoutHtml(typed(key))), LIMITS.nameLength);

    const name = line('name');
    if (!name) {
      notes.inRow(row.number, say.noName());
      return [];
    }
    if (row === rows.at(-1) && TOTAL.test(name) && !typed('rarity')) {
      notes.inRow(row.number, say.totalRow());
      return [];
    }
    // A spreadsheet shows a long number as 1.23457E+17, which many rows then share.
    const id = /^\d[.,]\d+e\+\d+$/i.test(typed('id')) ? '' : slugOf(typed('id'));
    if (typed('id') && !id) note('id', say.notAnId({ typed: quoted(typed('id')) }));
    const picture = pictureIn(oneLine(typed('image')));
    if (!picture) note('image', say.notAnAddress({ typed: quoted(typed('image')) }));
    const rarity = line('rarity');
    return {
      row,
      name,
      id: id || undefined,
      rarity: rarity && (!NOTHING.test(rarity) || fold(rarity) === '???') ? rarity : undefined,
      set: line('set'),
      subtitle: line('subtitle'),
      description: fitted('description', tidy(withoutHtml(typed('description'))), LIMITS.descriptionLength),
      ...picture,
    };
  });
}

function pictureIn(cell: string): Pick<Entry, 'image' | 'file'> | undefined {
  if (cell === '') return {};
  if (!/^(https?:)?\/\//i.test(cell)) return PICTURE_FILE.test(cell) ? { file: cell } : undefined;
  const { data: image } = imageField.safeParse(cell.replace(/^\/\//, 'https://').replaceAll(' ', '%20'));
  return image ? { image } : undefined;
}
