import { exportCatalog, exportSheet } from '../../catalog/export.ts';

// The jobs that `pool.ts` runs on another thread.

export { review } from './review/review.ts';

export function exportFiles(stored: string): { readonly catalog: string; readonly sheet: string } {
  const document = JSON.parse(stored);
  return { catalog: exportCatalog(document), sheet: exportSheet(document) };
}
