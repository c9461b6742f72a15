import { Mutex } from 'async-mutex';
import {
  type Client,
  GatewayDispatchEvents,
  type GatewayGuildDeleteDispatchData,
  type GatewayReadyDispatchData,
  ShardClientUtil,
} from 'discord.js';
import { type Membership, markMembership, unmarkedServers } from '../../engine/servers/membership.ts';
import { laterBy } from '../../kernel/calendar.ts';
import { Alarm } from '../../platform/alarm.ts';
import type { Services } from '../context.ts';

const RETRY_MS = 60_000;

/**
 * Knows which servers the bot is in, and marks the stored ones that it has left. It reads the gateway's own events, as
 * discord.js says nothing of a removal that fell between two sessions.
 */
export class Roster {
  readonly #services: Services;
  readonly #client: Client;
  /** Oldest first. One that fails holds up the rest, so that a removal is never stored after the return. */
  readonly #unstored: (() => Promise<void>)[] = [];
  readonly #storing = new Mutex();
  readonly #retry: Alarm;

  constructor(services: Services) {
    this.#services = services;
    this.#client = services.client;
    this.#retry = new Alarm(services.game.clock, () => this.#store());
    this.#retry.enable();
    // Each is heard before discord.js applies it to its cache.
    this.#client.ws
      .on(GatewayDispatchEvents.Ready, ({ guilds }: GatewayReadyDispatchData, shard) => {
        this.#noteLogin(shard, new Set(guilds.map(({ id }) => id)));
      })
      .on(GatewayDispatchEvents.GuildCreate, ({ id }: { id: string }) => {
        if (!this.#client.guilds.cache.has(id)) this.#note(() => ({ joined: [id] }));
      })
      .on(GatewayDispatchEvents.GuildDelete, ({ id, unavailable }: GatewayGuildDeleteDispatchData) => {
        if (!unavailable) this.#note(() => ({ left: [id] }));
      });
  }

  /** Whether a server is on this process's shards, has the bot in it, and is having no outage. */
  reaches(guildId: string): boolean {
    return this.#client.guilds.cache.get(guildId)?.available ?? false;
  }

  reachable(): string[] {
    return [...this.#client.guilds.cache.keys()].filter((id) => this.reaches(id));
  }

  settled(): Promise<void> {
    return this.#storing.waitForUnlock();
  }

  /** What is still not stored is found again at the next login. */
  stop(): Promise<void> {
    this.#retry.disable();
    return this.settled();
  }

  /** A login lists every server of its shard, those with an outage too. */
  #noteLogin(shard: number, listed: ReadonlySet<string>): void {
    const { guilds, options } = this.#client;
    const isGone = (id: string): boolean =>
      !listed.has(id) && ShardClientUtil.shardIdForGuildId(id, options.shardCount as number) === shard;
    guilds.cache.sweep(({ id }) => isGone(id));
    this.#note(async () => ({
      joined: [...listed],
      left: (await unmarkedServers(this.#services.game.db)).filter(isGone),
    }));
  }

  #note(change: () => Membership | Promise<Membership>): void {
    const { db, clock } = this.#services.game;
    const at = clock();
    this.#unstored.push(async () => markMembership(db, await change(), at));
    this.#store();
  }

  #store(): void {
    const { game, log } = this.#services;
    void this.#storing.runExclusive(async () => {
      try {
        for (; this.#unstored[0]; this.#unstored.shift()) await this.#unstored[0]();
      } catch (error) {
        log.error({ err: error }, 'Which servers the bot is in could not be stored, and will be tried again');
        this.#retry.ringBy(laterBy(game.clock(), RETRY_MS));
      }
    });
  }
}
