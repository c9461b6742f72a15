import { createWriteStream } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { Command } from 'commander';
import { baseOf, exportZip } from '../features/reseed/api.ts';
import { LIMITS } from '../kernel/limits.ts';
import { OperatorError, rootMessage } from '../kernel/operator-error.ts';
import { loadConfig } from '../platform/config.ts';
import { withApp } from './app.ts';
import { discordId } from './arguments.ts';
import { counted } from './printing.ts';

export const exportCommand: Command = new Command('export')
  .description("write a server's catalog and art as a ZIP, or as several if one could not be imported")
  .argument('<folder>', 'where to write shop.zip')
  .requiredOption('--guild <id>', "the server's id", discordId)
  .action(async (folder: string, { guild }: { guild: string }) => {
    const config = loadConfig();
    await withApp(config, config.database, async ({ game }) => {
      if (!(await baseOf(game, guild)).head) throw new OperatorError(`Server ${guild} has no catalog.`);
      const { version, parts } = await exportZip(game, guild, LIMITS.zipBytes);
      await mkdir(folder, { recursive: true });
      for (const { name, pictures, open } of parts) {
        const path = join(folder, name);
        await pipeline(open(), createWriteStream(path, { flags: 'wx' })).catch((error: unknown) => {
          throw new OperatorError(`Cannot write ${path}: ${rootMessage(error)}`);
        });
        console.log(`Wrote ${path}: version ${version}, with ${counted(pictures, 'picture')}.`);
      }
    });
  });
