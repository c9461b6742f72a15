import { basename } from 'node:path';
import { Command, InvalidArgumentError } from 'commander';
import { exportCatalog } from '../catalog/export.ts';
import type { ChosenColumns } from '../catalog/import/columns.ts';
import { KEYS } from '../catalog/import/headings.ts';
import { importCollection } from '../catalog/import/import.ts';
import { readList } from '../catalog/import/list/read.ts';
import { quoted, Unreadable } from '../catalog/problem.ts';
import { bytesOf, readCatalogFile } from '../catalog/read.ts';
import { LIMITS } from '../kernel/limits.ts';
import { printJson } from './arguments.ts';
import { inEnglish, invalidFiles } from './check.ts';

interface Options {
  base?: string;
  column?: ChosenColumns;
  json?: boolean;
}

export const importCommand: Command = new Command('import')
  .description('turn any list of items into a catalog')
  .argument('<file>', 'a CSV, TSV, XLSX or JSON list')
  .option('--base <catalog>', 'a catalog to add the items to')
  .option('--column <key=heading>', `the column for one of: ${KEYS.join(', ')}; no heading means none`, withColumn)
  .option('--json', 'print the result as JSON')
  .action(async (file: string, { base: basePath, column, json }: Options) => {
    const base = basePath === undefined ? undefined : await readCatalogFile(basePath);
    const table = await readList(await bytesOf(file, LIMITS.zipBytes), basename(file)).catch((error: unknown) => {
      throw error instanceof Unreadable ? invalidFiles([file], inEnglish([error.reason]), json) : error;
    });
    const result = importCollection({ table, base, columns: column });
    if ('errors' in result) {
      const hint = result.needsName ? ['say which with --column name=HEADING'] : [];
      throw invalidFiles([file], [[inEnglish(result.errors).join('\n  '), ...hint].join('; ')], json);
    }
    const { document, columns } = result;
    const notes = inEnglish(result.notes);
    if (json) return printJson({ catalog: document, columns, notes });
    process.stdout.write(exportCatalog(document));
    console.error(
      `Columns: ${Object.entries(columns)
        .map(([key, heading]) => `${key}=${quoted(heading)}`)
        .join(', ')}`,
    );
    for (const note of notes) console.error(`Note: ${note}`);
  });

function withColumn(text: string, earlier: ChosenColumns = {}): ChosenColumns {
  const [, typed, heading] = /^(.*?)=(.*)$/s.exec(text) ?? [];
  const key = KEYS.find((each) => each === typed?.trim().toLowerCase());
  if (!key) throw new InvalidArgumentError(`Write KEY=HEADING, where KEY is one of: ${KEYS.join(', ')}.`);
  return { ...earlier, [key]: heading?.trim() || null };
}
