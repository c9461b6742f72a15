import { once } from 'node:events';
import type { APIApplicationCommand } from 'discord.js';
import { Client, Events, GatewayIntentBits, Options, Routes } from 'discord.js';
import { Courier } from '../../engine/outbox/courier.ts';
import type { ClaimedTask } from '../../engine/outbox/task.ts';
import type { OperatorError } from '../../kernel/operator-error.ts';
import { ENGLISH, type Locale } from '../../messages/locale.ts';
import type { DiscordLogin } from '../../platform/config.ts';
import type { BotStatus, Report } from '../../platform/monitoring/report.ts';
import { type AnimationSettings, Animations } from '../animations.ts';
import type { Services } from '../context.ts';
import type { Feature } from '../feature.ts';
import { Locales } from '../locales.ts';
import { Admission, type AdmissionLimits } from './admission.ts';
import { Connection, loginFailure } from './connection.ts';
import { Directory } from './directory.ts';
import { Ears } from './ears.ts';
import { inviteUrlOf } from './invite.ts';
import { Members } from './members.ts';
import { registrationOf } from './registration.ts';
import { TwoLaneRest } from './rest.ts';
import { Roster } from './roster.ts';
import { Router } from './router.ts';

export interface DiscordSettings extends DiscordLogin {
  /** `false` leaves tasks that fall due to `runDueTasks`. */
  readonly taskTimers?: boolean;
  readonly animations?: AnimationSettings;
  /** For readers whose own the bot lacks. Default: English. */
  readonly locale?: Locale;
  readonly admission?: Partial<AdmissionLimits>;
}

export interface Bot {
  readonly name: string;
  readonly inviteUrl: string;
  readonly shards: readonly number[];
  /** Resolves to the cause if Discord closes the connection for good. The bot must then be stopped. */
  readonly lost: Promise<OperatorError>;
  status(): BotStatus;
  /** Resolves once the interactions now under way have been answered, and their tasks tried. */
  settled(): Promise<void>;
  /** Tries the tasks that are due. */
  runDueTasks(): Promise<void>;
  /** Takes no more interactions, finishes those and the tasks under way, and disconnects. */
  stop(): Promise<void>;
}

/** Logs in, registers the commands and starts answering. `observe` hears how each interaction went. */
export async function startBot(
  settings: DiscordSettings,
  given: Pick<Services, 'game' | 'log'> & {
    readonly features: readonly Feature[];
    readonly translations?: readonly Locale[];
  },
  observe?: (report: Report) => void,
): Promise<Bot> {
  const client = createClient(settings);
  const underWay = new Map<string, Promise<void>>();
  const animations = new Animations(settings.animations ?? {}, () => underWay.size);
  const { game, log, features, translations = [] } = given;
  const directory = new Directory(features);
  const members = new Members(client, game.clock);
  const { locale = ENGLISH } = settings;
  const locales = new Locales([locale, ...translations], game, client);
  const services = {
    game,
    log,
    client,
    members,
    animations,
    overview: directory,
    locales,
    locale,
    serverLocale: locale,
  };
  const router = new Router(services, directory, new Admission(settings.admission ?? {}, game.clock), observe);
  const roster = new Roster(services);
  const courier = courierOf(services, directory, roster);
  const connection = new Connection(client, log);
  const ears = new Ears(services, features);
  client.on(Events.InteractionCreate, (interaction) => {
    const { id } = interaction;
    // A second delivery could be told "busy, nothing was done" while the first goes on to commit.
    if (underWay.has(id)) return;
    const answering = router
      .route(interaction)
      .catch((error: unknown) => log.error({ err: error, reference: id }, 'An interaction could not be read'))
      .finally(() => {
        underWay.delete(id);
        courier.follow(id);
      });
    underWay.set(id, answering);
  });
  const recheck = (): void => courier.recheck();
  client.on(Events.GuildCreate, recheck).on(Events.GuildAvailable, recheck);
  const answered = (): Promise<unknown> => Promise.all(underWay.values());
  const unlessLost = <T>(step: Promise<T>): Promise<T> =>
    Promise.race([step, connection.lost.then((cause) => Promise.reject(cause))]);

  try {
    const [[ready]] = await unlessLost(
      Promise.all([once(client, Events.ClientReady) as Promise<[Client<true>]>, client.login(settings.token)]),
    );
    const shards = [...client.ws.shards.keys()];
    // Commands belong to the application, not to a shard, so one process registers them for all.
    const route = Routes.applicationCommands(ready.application.id);
    const registered = await unlessLost(
      shards.includes(0)
        ? client.rest.put(route, { body: registrationOf(directory.commands, locales.all) })
        : client.rest.get(route),
    );
    for (const { name, id } of registered as APIApplicationCommand[]) directory.commandIds.set(name, id);
    if (settings.taskTimers ?? true) courier.start();
    return {
      name: ready.user.username,
      inviteUrl: inviteUrlOf(ready.application.id),
      shards,
      lost: connection.lost,
      status: () => ({ isConnected: connection.isUp, underWay: underWay.size, guilds: client.guilds.cache.size }),
      settled: () =>
        answered()
          .then(() => ears.settled())
          .then(() => roster.settled())
          .then(() => courier.settled()),
      runDueTasks: () => courier.deliverDue(),
      async stop(): Promise<void> {
        // Silence, not "busy": during a deploy the next process gets the same interactions, and may act on them.
        connection.stopListening();
        animations.close();
        await Promise.all([Promise.all([answered(), ears.stop()]).then(() => courier.stop()), roster.stop()]);
        await connection.close();
      },
    };
  } catch (error) {
    await Promise.all([ears.stop(), courier.stop(), roster.stop()]);
    await connection.close();
    throw loginFailure(error);
  }
}

function courierOf(services: Services, directory: Directory, roster: Roster): Courier {
  const { game, log, locales } = services;
  const performers = new Map(
    [...directory.performers].map(([kind, { isInOrder, run }]) => [
      kind,
      {
        isInOrder,
        perform: async (task: ClaimedTask) => run(task, { ...services, ...(await locales.of(task.guildId)) }),
      },
    ]),
  );
  return new Courier({
    outbox: game.outbox,
    clock: game.clock,
    log,
    performers,
    guildIds: () => roster.reachable(),
    reaches: (guildId) => roster.reaches(guildId),
  });
}

function createClient({ apiUrl, shards }: DiscordSettings): Client {
  const onlyTheBot = { maxSize: 0, keepOverLimit: ({ id }: { id: string }): boolean => id === client.user?.id };
  const client: Client = new Client({
    intents: [GatewayIntentBits.Guilds, GatewayIntentBits.GuildMessages],
    ...(shards ? { shards: shards.ids, shardCount: shards.count } : { shards: 'auto' }),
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
