import { Command } from 'commander';
import { previewFiles } from '../features/reseed/api.ts';
import { loadConfig } from '../platform/config.ts';
import { withApp } from './app.ts';
import { discordId } from './arguments.ts';
import { applyAndPrint, type ChangeOptions, explainRefusal, intakeOf, uploadOf } from './changing.ts';

interface Options extends ChangeOptions {
  readonly guild: string;
  readonly items?: string;
}

export const reseedCommand: Command = new Command('reseed')
  .description("make a catalog a server's next version")
  .argument('<file>', 'a YAML or JSON catalog, an exported ZIP, or a .csv, .tsv or .xlsx sheet for the current one')
  .requiredOption('--guild <id>', "the server's id", discordId)
  .option('--items <sheet>', 'a CSV, TSV or XLSX whose rows add to its items, or update them')
  .option('--dry-run', 'show what would change, and change nothing')
  .option('--json', 'print the result as JSON')
  .action(async (path: string, options: Options) => {
    const { guild, items, json } = options;
    const config = loadConfig();
    const files = { file: await uploadOf(path), items: items === undefined ? undefined : await uploadOf(items) };
    await withApp(config, config.database, async ({ game }) =>
      applyAndPrint(game, guild, await previewFiles(game, guild, files, intakeOf(options)), options),
    ).catch(explainRefusal([path, items], json));
  });
