import { Command } from 'commander';
import { listServers, type StoredServer } from '../features/privacy/api.ts';
import { loadConfig } from '../platform/config.ts';
import { withApp } from './app.ts';
import { printJson } from './arguments.ts';

export const serversCommand: Command = new Command('servers')
  .description('list the servers that have data stored')
  .option('--left', 'only those that the bot is not in')
  .option('--json', 'print them as JSON')
  .action(async ({ left, json }: { left?: boolean; json?: boolean }) => {
    const config = loadConfig();
    const servers = await withApp(config, config.database, ({ game }) => listServers(game, { onlyLeft: left }));
    if (json) printJson({ servers: servers.map(({ guildId, ...facts }) => ({ guild: guildId, ...facts })) });
    else console.log(servers.map(describe).join('\n') || 'There are none.');
  });

function describe({ guildId, players, leftAt }: StoredServer): string {
  const left = leftAt ? `, left by ${leftAt.toISOString()}` : '';
  return `${guildId}: ${players} ${players === 1 ? 'player' : 'players'}${left}`;
}
