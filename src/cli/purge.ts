import { Command } from 'commander';
import { countServerRows, purgeServer } from '../features/privacy/api.ts';
import { OperatorError } from '../kernel/operator-error.ts';
import { loadConfig } from '../platform/config.ts';
import { withApp } from './app.ts';
import { discordId, printJson } from './arguments.ts';

export const purgeCommand: Command = new Command('purge')
  .description("delete all of one server's data for good; remove the bot from that server first")
  .requiredOption('--guild <id>', "the server's id", discordId)
  .option('--yes', 'really delete; without it, only say what would go')
  .option('--json', 'print the rows deleted from each table as JSON')
  .action(async ({ guild, yes, json }: { guild: string; yes?: boolean; json?: boolean }) => {
    const config = loadConfig();
    const rows = await withApp(config, config.database, ({ game }) =>
      (yes ? purgeServer : countServerRows)(game, guild),
    );
    const list = Object.entries(rows).map(([table, count]) => `\n  ${table}: ${count}`);
    if (list.length === 0) throw new OperatorError(`Nothing is stored for server ${guild}. Check its id.`);
    if (!yes) {
      throw new OperatorError(
        `Nothing was deleted. To delete these rows of server ${guild} for good, add --yes:${list.join('')}`,
      );
    }
    if (json) printJson({ guild, deleted: rows });
    else console.log(`Deleted these rows of server ${guild}:${list.join('')}`);
  });
