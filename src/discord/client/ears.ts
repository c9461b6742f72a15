import { GatewayDispatchEvents, type GatewayMessageCreateDispatchData, MessageType } from 'discord.js';
import { atMostEvery } from '../../platform/log.ts';
import type { Services } from '../context.ts';
import type { Feature } from '../feature.ts';

/** The others are Discord's own notices, such as of a pin or a new member. */
const SPOKEN = [MessageType.Default, MessageType.Reply];
const WARNING_EVERY_MS = 60_000;

/** Tells features that a member has sent a message. Only its id, its server and its author leave this file. */
export class Ears {
  readonly #services: Services;
  readonly #hearers: readonly NonNullable<Feature['hear']>[];
  readonly #underWay = new Set<Promise<void>>();
  readonly #stopping = new AbortController();
  readonly #warn = atMostEvery(WARNING_EVERY_MS);

  constructor(services: Services, features: readonly Feature[]) {
    this.#services = services;
    this.#hearers = features.flatMap(({ hear }) => hear ?? []);
    services.client.ws.on(GatewayDispatchEvents.MessageCreate, (message) => this.#hear(message));
  }

  async settled(): Promise<void> {
    await Promise.all(this.#underWay);
  }

  stop(): Promise<void> {
    this.#stopping.abort();
    return this.settled();
  }

  #hear({ id, guild_id: guildId, author, webhook_id: webhook, type }: GatewayMessageCreateDispatchData): void {
    const { signal } = this.#stopping;
    if (signal.aborted || !guildId || author.bot || webhook || !SPOKEN.includes(type)) return;
    const heard = { guildId, userId: author.id, messageId: id };
    for (const hear of this.#hearers) {
      const hearing = hear(this.#services, heard, signal)
        .catch((err: unknown) =>
          this.#warn(() => this.#services.log.warn({ err, guild: heard.guildId }, 'Chat could not be counted')),
        )
        .finally(() => this.#underWay.delete(hearing));
      this.#underWay.add(hearing);
    }
  }
}
