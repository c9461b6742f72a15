import { Command } from 'commander';
import { type App, withApp } from '../app.ts';
import { loadConfig } from '../config.ts';
import { type DiscordSettings, startBot } from '../discord/bot.ts';
import { FEATURES } from '../features/registry.ts';
import { startPlayground } from '../playground/playground.ts';

export const startCommand: Command = new Command('start')
  .description('run the bot, or the playground when DISCORD_TOKEN is not set')
  .action(async () => {
    const config = loadConfig();
    const { discord, playground } = config;
    if (discord) return withApp(config, config.database, (app) => runBot(app, discord));
    console.log('DISCORD_TOKEN is not set, so this is the playground. Starting…');
    return withApp(config, playground.database, (app) => runPlayground(app, playground.port));
  });

async function runBot(app: App, settings: DiscordSettings): Promise<void> {
  const bot = await startBot(settings, { ...app, features: FEATURES });
  const stopping = stopSignal();
  console.log(`Logged in as ${bot.name}. Invite it to a server: ${bot.inviteUrl}`);
  await stopping;
  await bot.stop();
}

async function runPlayground(app: App, port: number): Promise<void> {
  const playground = await startPlayground(port);
  try {
    const bot = await startBot(playground.botSettings, { ...app, features: FEATURES });
    const stopping = stopSignal();
    console.log(`The playground is at ${playground.url}`);
    await stopping;
    await bot.stop();
  } finally {
    await playground.close();
  }
}

function stopSignal(): Promise<void> {
  return new Promise((resolve) => {
    // `on`, not `once`: npm passes on a Ctrl+C that the terminal has already sent.
    process.on('SIGINT', () => resolve()).on('SIGTERM', () => resolve());
  });
}
