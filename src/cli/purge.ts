import { Command, Option } from 'commander';
import { countServerRows, listServers, purgeServer, type RowCounts } from '../features/privacy/api.ts';
import { OperatorError } from '../kernel/operator-error.ts';
import { loadConfig } from '../platform/config.ts';
import { type App, withApp } from './app.ts';
import { discordId, printJson } from './arguments.ts';

interface Options {
  readonly guild?: string;
  readonly left?: boolean;
  readonly yes?: boolean;
  readonly json?: boolean;
}

interface Purged {
  readonly guild: string;
  readonly deleted: RowCounts;
}

export const purgeCommand: Command = new Command('purge')
  .description("delete all of a server's data for good")
  .option('--guild <id>', "the server's id", discordId)
  .addOption(new Option('--left', 'every server that the bot is not in').conflicts('guild'))
  .option('--yes', 'really delete; without it, only say what would go')
  .option('--json', 'print the rows deleted from each table as JSON')
  .action(async (options: Options) => {
    const { guild, left, yes, json } = options;
    if (!guild && !left) throw new OperatorError('Say what to purge, with --guild <id> or --left.');
    const config = loadConfig();
    const servers = await withApp(config, config.database, (app) => purge(app, options));
    if (guild && servers.length === 0) throw new OperatorError(`Nothing is stored for server ${guild}. Check its id.`);
    if (!yes && servers.length > 0) {
      const asks = servers.map(
        (each) => `To delete these rows of server ${each.guild} for good, add --yes:${listOf(each)}`,
      );
      throw new OperatorError(`Nothing was deleted. ${asks.join('\n')}`);
    }
    const reports = servers.map((each) => `Deleted these rows of server ${each.guild}:${listOf(each)}`);
    if (json) printJson(guild ? servers[0] : { servers });
    else console.log(reports.join('\n') || 'Nothing is stored for a server that the bot has left.');
  });

/** Without `yes` it only counts. A server with nothing to delete is left out. */
async function purge({ game }: App, { guild: chosen, left, yes }: Options): Promise<Purged[]> {
  const guilds = chosen ? [chosen] : (await listServers(game, { onlyLeft: true })).map(({ guildId }) => guildId);
  const servers: Purged[] = [];
  for (const guild of guilds) {
    const deleted = await (yes ? purgeServer(game, guild, { onlyIfLeft: left }) : countServerRows(game, guild));
    if (Object.keys(deleted).length > 0) servers.push({ guild, deleted });
  }
  return servers;
}

function listOf({ deleted }: Purged): string {
  return Object.entries(deleted)
    .map(([table, count]) => `\n  ${table}: ${count}`)
    .join('');
}
