import { jsonWithLists } from '../../kernel/json.ts';
import { type Proof, type ProofDeal, type ProofOpening, type ProofTable, type Standing, tableKey } from './format.ts';
import { slotted } from './tables.ts';

export type Entry = { readonly opening: ProofOpening; table(): ProofTable } | { readonly deal: ProofDeal };

/** What is true of the whole proof. */
export type Heading = Pick<Proof, 'guild' | 'user' | 'commitment' | 'secret' | 'start' | 'end'>;

export interface Division {
  /** The entries of a part stay within this many bytes, unless one alone is larger. */
  readonly mostBytes: number;
  /** Only these parts are kept, so that a long history is never in memory at once. Parts count from 1. */
  isWanted(part: number): boolean;
}

export interface WrittenPart {
  readonly part: number;
  /** A `Proof`. */
  readonly json: string;
}

export interface Divided {
  readonly wanted: readonly WrittenPart[];
  readonly parts: number;
  readonly boxes: number;
  readonly deals: number;
}

/** Its lists hold JSON. */
class Part {
  readonly number: number;
  readonly tables = new Map<string, string>();
  readonly openings: string[] = [];
  readonly deals: string[] = [];
  bytes = 0;
  format: Proof['format'] = 1;

  constructor(number: number) {
    this.number = number;
  }

  /** Adds the entry, and its table if this part lacks it. False when they do not fit. */
  add(entry: Entry, mostBytes: number): boolean {
    const key = 'opening' in entry ? tableKey(entry.opening) : '';
    const lacking = 'opening' in entry && !this.tables.has(key) ? entry.table() : undefined;
    const table = lacking ? JSON.stringify(lacking) : null;
    const json = JSON.stringify('deal' in entry ? entry.deal : entry.opening);
    // This measure decides where parts end, so a change to it would move pages that posted buttons name.
    const bytes = this.bytes + Buffer.byteLength(`[${table},${json}]`);
    if (bytes > mostBytes && this.bytes > 0) return false;
    this.bytes = bytes;
    if (table) this.tables.set(key, table);
    if (lacking && 'slots' in lacking) this.format = 2;
    ('deal' in entry ? this.deals : this.openings).push(json);
    return true;
  }
}

/** Each part has the secret, the tables that it uses and where it starts and ends, so it verifies alone. */
export async function divide(heading: Heading, entries: AsyncIterable<Entry>, division: Division): Promise<Divided> {
  const { mostBytes, isWanted } = division;
  const kept: Part[] = [];
  /** Where each part ends, which only the next opening, or else the heading, can tell. */
  const ends: Standing[] = [];
  const totals = { boxes: 0, deals: 0 };
  let part = new Part(1);
  for await (const entry of entries) {
    if (!part.add(entry, mostBytes)) {
      if (isWanted(part.number)) kept.push(part);
      part = new Part(part.number + 1);
      part.add(entry, mostBytes);
    }
    if ('deal' in entry) {
      totals.deals++;
    } else {
      const { counter, pity, count } = entry.opening;
      while (ends.length < part.number - 1) ends.push({ counter, pity });
      totals.boxes += count;
    }
  }
  if (isWanted(part.number)) kept.push(part);

  const parts = part.number;
  const { start, end, ...identity } = heading;
  const wanted = kept.map(({ number, format, tables, openings, deals }): WrittenPart => {
    const head: Omit<Proof, 'tables' | 'openings' | 'deals'> = {
      format,
      ...identity,
      part: number,
      parts,
      start: number === 1 ? start : (ends[number - 2] ?? end),
      end: ends[number - 1] ?? end,
    };
    const listed = [...tables.values()].map((json) =>
      format === 1 ? json : JSON.stringify(slotted(JSON.parse(json))),
    );
    return { part: number, json: jsonWithLists(head, { tables: listed, openings, deals }) };
  });
  return { wanted, parts, ...totals };
}
