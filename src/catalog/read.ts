import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { LIMITS } from '../kernel/limits.ts';
import { OperatorError, rootMessage } from '../kernel/operator-error.ts';
import { ENGLISH } from '../messages/locale.ts';
import type { Text } from '../messages/text.ts';
import { doubtfulImages } from './checks/images.ts';
import { errorsOf, lineText, type Source } from './errors.ts';
import { exportCatalog } from './export.ts';
import type { CatalogDocument, ItemEntry } from './format.ts';
import { say } from './messages.ts';
import { isKeyed, type Keyed, onLine, type Problem, Unreadable } from './problem.ts';
import { salvage } from './salvage.ts';
import { withSameSlipsJoined } from './same-slips.ts';
import { countProblems } from './shape.ts';
import { type Merged, mergeSheet } from './sheet/merge.ts';
import { readTable, type Table } from './sheet/table.ts';
import { withNewItemsJoined } from './sheet/thresholds.ts';
import { textOf } from './text.ts';
import { type Valid, validateCatalog } from './validate.ts';
import { parseYaml } from './yaml/parse.ts';

export const BUILT_IN_CATALOG: string = fileURLToPath(new URL('../../catalogs/raven-runner.yaml', import.meta.url));

export interface Accepted extends Valid {
  readonly warnings: readonly Text[];
  readonly ignoredColumns: readonly string[];
}

export type Reading = Accepted | { readonly errors: readonly Text[] };

export interface ReadOptions {
  /** Rows that add to the catalog's items, or update them: a CSV or TSV file, or what `openedSheet` made of any. */
  readonly sheet?: Uint8Array | Unreadable | undefined;
  /** Items that the server once had. One that the sheet lists returns with all its keys. */
  readonly retired?: readonly ItemEntry[];
  /** Errors call entries by their names, for an owner who has no file to search. */
  readonly byName?: boolean;
  /** A further check of the catalog as parsed, for what depends on a server's past. */
  readonly alsoCheck?: (data: Keyed) => Problem[];
}

/** Reads YAML or JSON, or takes a stored catalog. All errors come at once, each with its line or row. */
export function readCatalog(
  catalog: Uint8Array | Keyed,
  { sheet, retired, byName, alsoCheck }: ReadOptions = {},
): Reading {
  const source = catalog instanceof Uint8Array ? attempt(() => sourceOf(catalog)) : { data: catalog };
  const table = sheet instanceof Unreadable ? sheet : sheet && attempt(() => readTable(textOf(sheet, 'sheet')));
  if (source instanceof Unreadable || table instanceof Unreadable) {
    return { errors: [source, table].flatMap((each) => (each instanceof Unreadable ? each.reason : [])) };
  }

  const merged = table && mergedWith(source.data, table, retired);
  const data = { ...source.data, ...merged?.sections };
  const validation = validateCatalog(data, merged && merged.errors.length > 0);
  const problems = [...('problems' in validation ? validation.problems : []), ...(alsoCheck?.(data) ?? [])];
  const errors = errorsOf(problems, { ...source, data, byName }, merged);
  if (errors.length > 0 || 'problems' in validation) return { errors };
  if (outgrowsExport(validation)) return { errors: [say.outgrowsExport()] };
  const warnings = [
    (source.warnings ?? []).map(lineText),
    table?.warnings ?? [],
    withSameSlipsJoined(merged?.warnings ?? []),
    errorsOf(doubtfulImages(validation.document), { ...source, data, byName }, merged),
  ].flat();
  return { ...validation, warnings, ignoredColumns: table?.ignoredColumns ?? [] };
}

function attempt<T>(read: () => T): T | Unreadable {
  try {
    return read();
  } catch (error) {
    if (error instanceof Unreadable) return error;
    throw error;
  }
}

function sourceOf(bytes: Uint8Array): Source {
  const parsed = parseYaml(textOf(bytes, 'catalog'));
  if (!isKeyed(parsed.data)) throw new Unreadable(onLine(1, say.notACatalog()));
  // Editors find a JSON file's schema under this key.
  const { $schema: _, ...data } = parsed.data;
  return { ...parsed, data };
}

/** Without the catalog's currencies and rarities no row can be judged, so the sheet then waits for those errors. */
function mergedWith(
  data: Keyed,
  table: Table,
  retired?: readonly ItemEntry[],
): (Merged & { readonly sections: Keyed }) | undefined {
  const readable = countProblems(data).length > 0 ? undefined : salvage(data)?.document;
  const written = Array.isArray(data.items) ? data.items : [];
  if (!readable) return undefined;
  const before = { ...readable, items: readable.items?.slice(0, written.length) };
  const merged = mergeSheet(table, written, before, retired);
  const added = merged.items.slice(written.length) as ItemEntry[];
  const boxes = Array.isArray(data.boxes) && { boxes: withNewItemsJoined(data.boxes, before, added) };
  return { ...merged, sections: { items: merged.items, ...boxes } };
}

/** Sheets and aliases can add up to a catalog whose export could not be read back. */
function outgrowsExport({ document }: Valid): boolean {
  const mayBe = Buffer.byteLength(JSON.stringify(document)) > LIMITS.catalogBytes * 0.7;
  return mayBe && Buffer.byteLength(exportCatalog(document)) > LIMITS.catalogBytes;
}

/** Throws an `OperatorError` that lists what is wrong with it. */
export async function readCatalogFile(path: string): Promise<CatalogDocument> {
  const reading = readCatalog(await bytesOf(path));
  if (!('errors' in reading)) return reading.document;
  const errors = reading.errors.map((error) => ENGLISH.plain(error));
  throw new OperatorError([`${path} is not a valid catalog:`, ...errors].join('\n  '));
}

/** Stops one byte past the limit, which is enough for the file to be refused. */
export async function bytesOf(path: string, limit: number = LIMITS.catalogBytes): Promise<Buffer> {
  return buffer(createReadStream(path, { end: limit })).catch((error: unknown) => {
    throw new OperatorError(`Cannot read ${path}: ${rootMessage(error)}`);
  });
}
