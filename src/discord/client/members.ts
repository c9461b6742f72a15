import {
  type APIGuildMember,
  type APIUser,
  type Client,
  DiscordAPIError,
  RESTJSONErrorCodes,
  Routes,
} from 'discord.js';
import { LRUCache } from 'lru-cache';
import { type AccountId, accountKey } from '../../engine/ledger/operation.ts';
import { SharedRuns } from '../../platform/shared-runs.ts';

interface Sighting {
  /** `null` for someone whom Discord does not know. */
  readonly name: string | null;
  readonly isMember: boolean;
  readonly atMs: number;
}

const MOST_REMEMBERED = 10_000;
/** A member who leaves sends no event without a privileged intent. One who returns is seen when they play. */
const TRUSTED_MS = { name: 3_600_000, presence: 60_000, absence: 3_600_000 };
const TIMEOUT_MS = 4_000;

/** Who is in a server, and by what name. It is kept only in memory, and Discord is asked for the rest. */
export class Members {
  readonly #client: Client;
  readonly #clock: () => Date;
  readonly #names = new LRUCache<string, Sighting>({ max: MOST_REMEMBERED });
  readonly #asked = new LRUCache<string, Sighting>({ max: MOST_REMEMBERED });
  readonly #asking = new SharedRuns<void>();

  constructor(client: Client, clock: () => Date) {
    this.#client = client;
    this.#clock = clock;
  }

  note(account: AccountId, name: string): void {
    const key = accountKey(account);
    this.#names.set(key, { name, isMember: true, atMs: this.#clock().getTime() });
    if (this.#asked.peek(key)?.isMember === false) this.#asked.delete(key);
  }

  /** Makes something with people's names. It is made a second time if Discord has to be asked for any. */
  async naming<T>(guildId: string, make: (nameOf: (userId: string) => string | null | undefined) => T): Promise<T> {
    const unknown = new Set<string>();
    const nameOf = (userId: string): string | null | undefined => {
      const seen = this.#names.get(accountKey({ guildId, userId }));
      if (!this.#isRecent(seen, TRUSTED_MS.name)) unknown.add(userId);
      return seen?.name;
    };
    const made = make(nameOf);
    if (unknown.size === 0) return made;
    await Promise.all([...unknown].map((userId) => this.#ask({ guildId, userId })));
    return make(nameOf);
  }

  /** Someone about whom Discord does not answer is taken to be a member still. */
  async hasLeft(account: AccountId): Promise<boolean> {
    const seen = this.#asked.get(accountKey(account));
    if (!this.#isRecent(seen, seen?.isMember ? TRUSTED_MS.presence : TRUSTED_MS.absence)) await this.#ask(account);
    return this.#asked.get(accountKey(account))?.isMember === false;
  }

  #isRecent(seen: Sighting | undefined, withinMs: number): boolean {
    return seen !== undefined && Math.abs(this.#clock().getTime() - seen.atMs) < withinMs;
  }

  #ask(account: AccountId): Promise<void> {
    const key = accountKey(account);
    return this.#asking.run(key, async () => {
      const found = await this.#lookUp(account).catch(() => undefined);
      if (!found) return;
      for (const cache of [this.#names, this.#asked]) cache.set(key, { ...found, atMs: this.#clock().getTime() });
    });
  }

  async #lookUp({ guildId, userId }: AccountId): Promise<Omit<Sighting, 'atMs'>> {
    const get = (route: `/${string}`): Promise<unknown> =>
      this.#client.rest.get(route, { signal: AbortSignal.timeout(TIMEOUT_MS) });
    try {
      const { nick, user } = (await get(Routes.guildMember(guildId, userId))) as APIGuildMember;
      return { name: nick ?? user.global_name ?? user.username, isMember: true };
    } catch (error) {
      const { UnknownMember, UnknownUser } = RESTJSONErrorCodes;
      if (!(error instanceof DiscordAPIError) || (error.code !== UnknownMember && error.code !== UnknownUser))
        throw error;
      const user = (await get(Routes.user(userId)).catch(() => undefined)) as APIUser | undefined;
      return { name: user ? (user.global_name ?? user.username) : null, isMember: false };
    }
  }
}
