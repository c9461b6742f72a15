import { z } from 'zod';

// A backup is gzipped JSON lines: a header, batches of rows, then the SHA-256 of all that came before.

export const BACKUP_FORMAT = 1;

/** What every format starts with, so that a later one is still known for what it is. */
export const signatureFormat = z.object({ ravenbox: z.literal('backup'), format: z.int(), release: z.string() });

export const headerFormat = signatureFormat.extend({
  madeAt: z.iso.datetime(),
  /** Those that the database had been through, which fix the shape of its tables. */
  migrations: z.array(z.object({ name: z.string(), hash: z.string() })).min(1),
  tables: z.array(z.object({ name: z.string(), columns: z.array(z.string()), rows: z.int() })),
});

export type Header = z.infer<typeof headerFormat>;

/** Told the rows done so far, starting with 0. */
export type Progress = (done: number, total: number) => void;

export function totalRows({ tables }: Header): number {
  return tables.reduce((sum, { rows }) => sum + rows, 0);
}

export function checksumLine(sha256: string): string {
  return `${JSON.stringify({ sha256 })}\n`;
}

/** Each value is Postgres's own text for it, or null. So 64-bit integers, microseconds and JSON stay exact. */
export interface Batch {
  readonly table: string;
  readonly rows: readonly (readonly (string | null)[])[];
}

/** Takes each row already written as JSON. */
export function batchLine(table: string, rows: readonly string[]): string {
  return `{"table":${JSON.stringify(table)},"rows":[${rows.join(',')}]}\n`;
}
