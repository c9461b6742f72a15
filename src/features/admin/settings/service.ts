import { eq } from 'drizzle-orm';
import { guilds } from '../../../catalog/tables.ts';
import type { Game } from '../../../engine/game/game.ts';
import type { Actor } from '../../../engine/game/player.ts';
import { outdated } from '../../../engine/game/refusals.ts';
import type { JsonObject } from '../../../kernel/json.ts';
import { recordAdminAction } from '../record.ts';
import { adminChannelSetting, changesTo, type Rights, type SettingsChange, settingsWanted } from './rules.ts';

export interface SavedSettings {
  readonly settings: JsonObject;
  /** What really changed: nothing for values already set, or for a request that has been seen before. */
  readonly changes: JsonObject;
}

export async function changeSettings(
  game: Game,
  admin: Actor,
  change: SettingsChange & Rights,
): Promise<SavedSettings> {
  const changes = await storeSettings(game, admin, settingsWanted(admin.guildId, change));
  return { settings: await game.knownSettings.read(admin.guildId), changes };
}

async function storeSettings(game: Game, admin: Actor, wanted: JsonObject): Promise<JsonObject> {
  // A server has no row until someone's first contact.
  const { now } = await game.server(admin.guildId);
  const ofServer = eq(guilds.guildId, admin.guildId);
  return game.db.transaction(async (tx) => {
    const [guild] = await tx.select({ settings: guilds.settings }).from(guilds).where(ofServer).for('update');
    if (!guild) throw outdated();
    const changes = changesTo(guild.settings, wanted);
    if (Object.keys(changes).length === 0) return {};
    // Or an admin could turn the log off with no word of it there.
    const leaves = (adminChannelSetting.key in changes && adminChannelSetting.read(guild.settings)) || undefined;
    if (!(await recordAdminAction(game, tx, admin, { kind: 'settings', changes, leaves }, now))) return {};
    await tx
      .update(guilds)
      .set({ settings: { ...guild.settings, ...changes } })
      .where(ofServer);
    return changes;
  });
}
