import { eq } from 'drizzle-orm';
import { LRUCache } from 'lru-cache';
import { guilds } from '../../catalog/tables.ts';
import type { JsonObject } from '../../kernel/json.ts';
import type { Db } from '../../platform/db/database.ts';

const MOST_SERVERS = 10_000;

/**
 * Each server's settings as they were last read, for what must be known before every answer and may be a moment
 * out of date. Every read of a player renews them, so only a server's first answer costs a query.
 */
export class KnownSettings {
  readonly #db: Db;
  readonly #known = new LRUCache<string, JsonObject>({ max: MOST_SERVERS });

  constructor(db: Db) {
    this.#db = db;
  }

  async of(guildId: string): Promise<JsonObject> {
    return this.#known.get(guildId) ?? this.read(guildId);
  }

  async read(guildId: string): Promise<JsonObject> {
    const [guild] = await this.#db
      .select({ settings: guilds.settings })
      .from(guilds)
      .where(eq(guilds.guildId, guildId));
    const settings = guild?.settings ?? {};
    this.note(guildId, settings);
    return settings;
  }

  note(guildId: string, settings: JsonObject): void {
    this.#known.set(guildId, settings);
  }
}
