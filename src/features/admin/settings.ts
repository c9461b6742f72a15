import { eq } from 'drizzle-orm';
import { guilds } from '../../catalog/tables.ts';
import type { JsonObject } from '../../core/json.ts';
import type { Db } from '../../db/database.ts';
import { defineSlice } from '../../game/slice.ts';

export const adminRoleSetting = defineSlice<string | null>('adminRole', null);

export async function readSettings(db: Db, guildId: string): Promise<JsonObject> {
  const [guild] = await db.select({ settings: guilds.settings }).from(guilds).where(eq(guilds.guildId, guildId));
  return guild?.settings ?? {};
}
