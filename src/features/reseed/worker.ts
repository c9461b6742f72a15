import { deflateRawSync } from 'node:zlib';
import { exportCatalog, exportSheet, exportWorkbook } from '../../catalog/export.ts';
import { openedSheet } from '../../catalog/sheet/workbook.ts';
import { artIn } from './review/pictures.ts';
import { type Review, review as reviewOpened, type Submission } from './review/review.ts';

// The jobs that `pool.ts` runs on another thread.

/** With `paceFrom`, it also plays the catalog for a month from that day. */
export async function review({
  paceFrom,
  ...submission
}: Submission & { readonly sheet: Uint8Array | undefined; readonly paceFrom: Date | undefined }): Promise<Review> {
  const opened = { ...submission, sheet: await openedSheet(submission.sheet) };
  if (!paceFrom) return reviewOpened(opened);
  // It brings the rules of most features with it, which an edit should not wait for.
  const { paceLine } = await import('./review/pace.ts');
  return reviewOpened(opened, (catalog) => paceLine(catalog, paceFrom));
}

export async function exportFiles(
  stored: string,
): Promise<{ readonly catalog: string; readonly sheet: string; readonly workbook: Uint8Array }> {
  const document = JSON.parse(stored);
  return { catalog: exportCatalog(document), sheet: exportSheet(document), workbook: await exportWorkbook(document) };
}

export function exportForZip(stored: string): { catalog: string; zippedBytes: number; hashes: string[] } {
  const document = JSON.parse(stored);
  const catalog = exportCatalog(document);
  return { catalog, zippedBytes: deflateRawSync(catalog).length, hashes: [...artIn(document)] };
}
