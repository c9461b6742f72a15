import { Command } from 'commander';
import { findPlayer, playerData } from '../features/player/api.ts';
import { OperatorError } from '../kernel/operator-error.ts';
import { loadConfig } from '../platform/config.ts';
import { withApp } from './app.ts';
import { discordId, printJson } from './arguments.ts';

export const playerCommand: Command = new Command('player')
  .description("print a player's data as JSON")
  .requiredOption('--guild <id>', "the server's id", discordId)
  .requiredOption('--user <id>', "the player's id", discordId)
  .option('--json', 'accepted for symmetry: the output is always JSON')
  .action(async ({ guild, user }: { guild: string; user: string }) => {
    const config = loadConfig();
    await withApp(config, config.database, async ({ game }) => {
      const player = await findPlayer(game, { guildId: guild, userId: user });
      if (!player) throw new OperatorError(`User ${user} has not played in server ${guild}.`);
      printJson(await playerData(game, player));
    });
  });
