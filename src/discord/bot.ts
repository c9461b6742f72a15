import { once } from 'node:events';
import {
  Client,
  Events,
  GatewayIntentBits,
  Options,
  PermissionFlagsBits,
  PermissionsBitField,
  Routes,
} from 'discord.js';
import { OperatorError, rootMessage } from '../core/operator-error.ts';
import type { Services } from './context.ts';
import { Jobs } from './jobs.ts';
import { registrationOf } from './registration.ts';
import { TwoLaneRest } from './rest.ts';
import { Router } from './router.ts';
import { Stage, type StageSettings } from './stage.ts';

export interface DiscordSettings {
  readonly token: string;
  readonly apiUrl?: string;
  /** `false` leaves the features' jobs to `runJobs`. */
  readonly jobTimers?: boolean;
  readonly stage?: StageSettings;
}

export interface Bot {
  readonly name: string;
  readonly inviteUrl: string;
  /** Resolves once the interactions now under way have been answered. */
  settled(): Promise<void>;
  /** Runs each of the features' jobs once, now. */
  runJobs(): Promise<void>;
  /** Takes no more interactions, finishes those and the jobs under way, and disconnects. */
  stop(): Promise<void>;
}

const PERMISSIONS = [
  PermissionFlagsBits.ViewChannel,
  PermissionFlagsBits.SendMessages,
  PermissionFlagsBits.EmbedLinks,
  PermissionFlagsBits.AttachFiles,
  PermissionFlagsBits.ManageRoles,
];

/** Logs in, registers the commands and starts answering. */
export async function startBot(settings: DiscordSettings, services: Omit<Services, 'client' | 'stage'>): Promise<Bot> {
  const client = createClient(settings);
  const underWay = new Set<Promise<void>>();
  const stage = new Stage(settings.stage ?? {}, () => underWay.size);
  const router = new Router({ ...services, client, stage });
  const jobs = new Jobs({ ...services, client, stage });
  client.on(Events.Error, (error) => services.log.error({ err: error }, 'The Discord client failed'));
  client.on(Events.InteractionCreate, (interaction) => {
    const answering = router.route(interaction).finally(() => underWay.delete(answering));
    underWay.add(answering);
  });
  const settled = async (): Promise<void> => void (await Promise.all(underWay));

  try {
    const [[ready]] = await Promise.all([
      once(client, Events.ClientReady) as Promise<[Client<true>]>,
      client.login(settings.token),
    ]);
    const commands = services.features.flatMap((feature) => feature.commands ?? []);
    await client.rest.put(Routes.applicationCommands(ready.application.id), { body: registrationOf(commands) });
    if (settings.jobTimers ?? true) jobs.start();
    return {
      name: ready.user.username,
      inviteUrl: inviteUrlOf(ready.application.id),
      settled,
      runJobs: () => jobs.runOnce(),
      async stop(): Promise<void> {
        client.removeAllListeners(Events.InteractionCreate);
        stage.close();
        await Promise.all([settled(), jobs.stop()]);
        await client.destroy();
      },
    };
  } catch (error) {
    await client.destroy();
    throw new OperatorError(loginFailure(error));
  }
}

function createClient({ apiUrl }: DiscordSettings): Client {
  const onlyTheBot = { maxSize: 0, keepOverLimit: ({ id }: { id: string }): boolean => id === client.user?.id };
  const client: Client = new Client({
    intents: [GatewayIntentBits.Guilds],
    allowedMentions: { parse: [] },
    // Each interaction brings its own user, member and message, so caching them would only grow.
    makeCache: Options.cacheWithLimits({ MessageManager: 0, UserManager: onlyTheBot, GuildMemberManager: onlyTheBot }),
    rest: apiUrl === undefined ? {} : { api: apiUrl },
  });
  client.rest.clearHashSweeper();
  client.rest.clearHandlerSweeper();
  client.rest = new TwoLaneRest(client.options.rest);
  return client;
}

/** discord.js's own link would point at DISCORD_API_URL, which may be a proxy. */
function inviteUrlOf(applicationId: string): string {
  const permissions = String(PermissionsBitField.resolve(PERMISSIONS));
  const query = new URLSearchParams({ client_id: applicationId, scope: 'bot applications.commands', permissions });
  return `https://discord.com/oauth2/authorize?${query}`;
}

function loginFailure(error: unknown): string {
  const isBadToken = error instanceof Error && 'code' in error && error.code === 'TokenInvalid';
  return isBadToken
    ? 'Discord did not accept DISCORD_TOKEN. Copy a new one from the Bot page at https://discord.com/developers/applications'
    : `Cannot connect to Discord (${rootMessage(error).replaceAll('\n', '; ')}).`;
}
