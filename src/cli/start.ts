import { Command } from 'commander';
import { type Bot, type DiscordSettings, startBot } from '../discord/client/bot.ts';
import { loadFeatures } from '../features/registry.ts';
import { OperatorError } from '../kernel/operator-error.ts';
import { loadLocales } from '../languages/registry.ts';
import { type Config, loadConfig } from '../platform/config.ts';
import { type App, withApp } from './app.ts';
import { exitIfStopDrags, exitOnCrash, exitSoon, letHeapGrow, stopSignal } from './lifetime.ts';

export const startCommand: Command = new Command('start')
  .description('run the bot, or the playground when DISCORD_TOKEN is not set')
  .action(async () => {
    const config = loadConfig();
    const { discord } = config;
    await (discord ? runBot(config, discord) : runPlayground(config)).finally(exitSoon);
  });

async function runBot(config: Config, settings: DiscordSettings): Promise<void> {
  // Only the bot has a time limit: an audit or a backup may rightly take long.
  const { database, databaseTimeoutSeconds: timeoutSeconds } = config;
  if ('url' in database) letHeapGrow();
  await withApp(config, { ...database, timeoutSeconds }, async (app) => {
    await serve(app, config, settings, (bot) => {
      app.log.info({ shards: bot.shards, guilds: bot.status().guilds }, 'Started');
      console.log(`Logged in as ${bot.name}. Invite it to a server: ${bot.inviteUrl}`);
    });
    app.log.info('Stopped');
  });
}

async function runPlayground(config: Config): Promise<void> {
  console.log('DISCORD_TOKEN is not set, so this is the playground. Starting…');
  const { startPlayground } = await import('../playground/playground.ts');
  await withApp(config, config.playground.database, async (app) => {
    const playground = await startPlayground(config.playground.port);
    try {
      await serve(app, config, playground.botSettings, () => console.log(`The playground is at ${playground.url}`));
    } finally {
      await playground.close();
    }
  });
}

/** Runs the bot until a signal comes or Discord or the database is lost for good, and then finishes what is under way. */
async function serve(
  { game, log, databaseLost }: App,
  { monitoring }: Config,
  settings: DiscordSettings,
  announce: (bot: Bot) => void,
): Promise<void> {
  exitOnCrash(log);
  let bot: Bot | undefined;
  const monitor =
    monitoring &&
    (await (
      await import('../platform/monitoring/monitor.ts')
    ).startMonitor(monitoring, { db: game.db, log }, () => bot?.status()));
  try {
    if (monitor) console.log(`Health is at ${monitor.origin}/health, and metrics are at /metrics`);
    const [features, translations] = await Promise.all([loadFeatures(), loadLocales()]);
    bot = await startBot(settings, { game, log, features, translations }, monitor?.observe);
    const ending = Promise.race([stopSignal(), bot.lost, databaseLost]);
    announce(bot);
    const cause = await ending;
    if (cause instanceof OperatorError) log.fatal({ err: cause }, 'The gateway closed for good');
    const { status } = bot;
    const { underWay } = status();
    if (underWay > 0) log.info({ underWay }, 'Finishing what is under way');
    exitIfStopDrags(log, () => status().underWay);
    await bot.stop();
    if (cause instanceof OperatorError) throw cause;
  } finally {
    monitor?.close();
  }
}
