import { Command, InvalidArgumentError, Option } from 'commander';
import { exportCatalog } from '../catalog/export.ts';
import type { ChosenColumns, Columns } from '../catalog/import/columns.ts';
import { KEYS } from '../catalog/import/headings.ts';
import { importCollection } from '../catalog/import/import.ts';
import { readList } from '../catalog/import/list/read.ts';
import { quoted, Unreadable } from '../catalog/problem.ts';
import { readCatalogFile } from '../catalog/read.ts';
import { previewImport } from '../features/importing/api.ts';
import { readPictures, withContents } from '../features/reseed/api.ts';
import { OperatorError } from '../kernel/operator-error.ts';
import type { Text } from '../messages/text.ts';
import { loadConfig } from '../platform/config.ts';
import { withApp } from './app.ts';
import { discordId, printJson } from './arguments.ts';
import { applyAndPrint, type ChangeOptions, explainRefusal, intakeOf, uploadOf } from './changing.ts';
import { inEnglish, invalidFiles } from './check.ts';

interface Options extends ChangeOptions {
  readonly base?: string;
  readonly column?: ChosenColumns;
  readonly guild?: string;
  readonly replace?: boolean;
}

export const importCommand: Command = new Command('import')
  .description('turn any list of items, or a ZIP of pictures, into a catalog')
  .argument('<file>', 'a CSV, TSV, XLSX or JSON list, a picture, or a ZIP')
  .addOption(new Option('--base <catalog>', 'a catalog to add the items to').conflicts('guild'))
  .option('--column <key=heading>', `the column for one of: ${KEYS.join(', ')}; no heading means none`, withColumn)
  .option('--guild <id>', "add to this server's shop, and store the pictures", discordId)
  .option('--replace', "with --guild: take the shop's place")
  .option('--dry-run', 'with --guild: show what would change, and change nothing')
  .option('--json', 'print the result as JSON')
  .action(async (file: string, options: Options) => {
    const { guild, replace, dryRun, json } = options;
    if (guild === undefined && (replace || dryRun)) throw new OperatorError('--replace and --dry-run need --guild.');
    await (guild === undefined ? printCatalog(file, options) : importInto(guild, file, options)).catch(
      explainRefusal([file], json),
    );
  });

async function printCatalog(file: string, options: Options): Promise<void> {
  const { base: basePath, column, json } = options;
  const base = basePath === undefined ? undefined : await readCatalogFile(basePath);
  await withContents(await uploadOf(file), async (contents) => {
    const { list } = contents;
    if (contents.catalog) {
      throw invalidFiles([file], ['it is a whole catalog already; give --guild to bring it into a server'], json);
    }
    const table = await (list && readList(list.bytes, list.name))?.catch((error: unknown) => {
      throw error instanceof Unreadable ? invalidFiles([file], inEnglish([error.reason]), json) : error;
    });
    const pictures = await readPictures(contents.pictures, intakeOf(options));
    const result = importCollection({ table, pictures, base, columns: column });
    if ('errors' in result) throw refusal(file, result.errors, result.needsName, json);
    const { document, columns } = result;
    const notes = inEnglish([...contents.notes, ...result.notes]);
    if (pictures.length > 0)
      notes.push('the catalog only names its pictures; import with --guild to store them in a server');
    if (json) return printJson({ catalog: document, columns, notes });
    process.stdout.write(exportCatalog(document));
    printColumnsPicked(columns);
    for (const note of notes) console.error(`Note: ${note}`);
  });
}

async function importInto(guild: string, file: string, options: Options): Promise<void> {
  const config = loadConfig();
  const upload = await uploadOf(file);
  const choices = { replaces: options.replace ?? false, columns: options.column };
  await withApp(config, config.database, async ({ game }) => {
    const attempt = await previewImport(game, guild, upload, choices, intakeOf(options));
    if ('question' in attempt) throw refusal(file, attempt.question, true, options.json);
    const columns = attempt.layout?.columns ?? {};
    if (!options.json) printColumnsPicked(columns);
    await applyAndPrint(game, guild, attempt.preview, options, { columns });
  });
}

function refusal(file: string, errors: readonly Text[], needsName: boolean, json?: boolean): OperatorError {
  const hint = needsName ? ['say which with --column name=HEADING'] : [];
  return invalidFiles([file], [[inEnglish(errors).join('\n  '), ...hint].join('; ')], json);
}

function printColumnsPicked(columns: Columns): void {
  const picked = Object.entries(columns).map(([key, heading]) => `${key}=${quoted(heading)}`);
  if (picked.length > 0) console.error(`Columns: ${picked.join(', ')}`);
}

function withColumn(text: string, earlier: ChosenColumns = {}): ChosenColumns {
  const [, typed, heading] = /^(.*?)=(.*)$/s.exec(text) ?? [];
  const key = KEYS.find((each) => each === typed?.trim().toLowerCase());
  if (!key) throw new InvalidArgumentError(`Write KEY=HEADING, where KEY is one of: ${KEYS.join(', ')}.`);
  return { ...earlier, [key]: heading?.trim() || null };
}
