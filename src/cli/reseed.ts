import { basename } from 'node:path';
import { Command } from 'commander';
import { bytesOf } from '../catalog/read.ts';
import {
  applyPreview,
  countsText,
  holdersText,
  invalidCatalog,
  type NamedFile,
  type Preview,
  previewFiles,
  previewOvertaken,
  reportText,
  sectionsOf,
  writeChanges,
  writeLines,
} from '../features/reseed/api.ts';
import { OperatorError } from '../kernel/operator-error.ts';
import { Refusal } from '../kernel/refusal.ts';
import { ENGLISH } from '../messages/locale.ts';
import { lines } from '../messages/text.ts';
import { loadConfig } from '../platform/config.ts';
import { withApp } from './app.ts';
import { discordId, printJson } from './arguments.ts';
import { invalidFiles } from './check.ts';

interface Options {
  readonly guild: string;
  readonly items?: string;
  readonly dryRun?: boolean;
  readonly json?: boolean;
}

export const reseedCommand: Command = new Command('reseed')
  .description("make a catalog a server's next version")
  .argument('<file>', 'a YAML or JSON catalog, or a .csv, .tsv or .xlsx sheet for the current one')
  .requiredOption('--guild <id>', "the server's id", discordId)
  .option('--items <sheet>', 'a CSV, TSV or XLSX whose rows add to its items, or update them')
  .option('--dry-run', 'show what would change, and change nothing')
  .option('--json', 'print the result as JSON')
  .action(async (path: string, { guild, items, dryRun, json }: Options) => {
    const config = loadConfig();
    const [file, sheet] = [await namedFile(path), items === undefined ? undefined : await namedFile(items)];
    await withApp(config, config.database, async ({ game }) => {
      const preview = await previewFiles(game, guild, { file, items: sheet });
      const applied = !dryRun && !preview.changes.isNone;
      const version = applied ? await applyPreview(game, { guildId: guild }, preview) : preview.basedOn;
      if (json)
        printJson({
          ok: true,
          applied,
          version,
          name: preview.changes.name,
          ...(await writeChanges(ENGLISH, preview)),
        });
      else console.log(await textOf(preview, applied));
    }).catch(async (error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
      if (error.code === invalidCatalog.code)
        throw invalidFiles([path, items], await writeLines(ENGLISH, error.facts.errors), json);
      if (error.code !== previewOvertaken.code) throw error;
      throw new OperatorError('Another version was applied meanwhile, so nothing has changed. Run the command again.');
    });
  });

async function namedFile(path: string): Promise<NamedFile> {
  return { name: basename(path), bytes: await bytesOf(path) };
}

async function textOf(preview: Preview, applied: boolean): Promise<string> {
  const { basedOn, changes, summary } = preview;
  if (changes.isNone) {
    const warnings = (await writeLines(ENGLISH, changes.warnings)).map((each) => `Warning: ${each}`);
    return [...warnings, `No change: the server stays at version ${basedOn}.`].join('\n');
  }
  const outcome = applied
    ? `Version ${basedOn + 1} is live`
    : `Dry run, so nothing has changed. Version ${basedOn + 1} would be`;
  const report = reportText(await sectionsOf(ENGLISH, preview));
  return ENGLISH.plain(lines(report, '', holdersText(preview), `${outcome}: ${ENGLISH.plain(countsText(summary))}.`));
}
