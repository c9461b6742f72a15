import { and, eq } from 'drizzle-orm';
import type { Catalog } from '../../catalog/catalog.ts';
import { guilds } from '../../catalog/tables.ts';
import type { Game } from '../../engine/game/game.ts';
import type { TaskId } from '../../engine/outbox/task.ts';
import { type AdminAction, adminLogTask } from './record.ts';
import { adminChannelSetting } from './settings/rules.ts';
import { adminActions } from './tables.ts';

/** The command line cannot tell a bot what it has recorded, so this has the bot look. */
export function checkAdminLog(game: Game, guildId: string): void {
  game.outbox.check({ guildId, kind: adminLogTask.kind });
}

export interface LogPost {
  readonly channelIds: readonly string[];
  readonly catalog: Catalog;
  readonly action: AdminAction;
}

/** `undefined` where there is no admin channel. */
export async function logPostOf(game: Game, { guildId, key }: TaskId): Promise<LogPost | undefined> {
  const [found] = await game.db
    .select({ action: adminActions, guild: guilds })
    .from(adminActions)
    .innerJoin(guilds, eq(guilds.guildId, adminActions.guildId))
    .where(and(eq(adminActions.guildId, guildId), eq(adminActions.requestId, key)));
  if (!found) return undefined;
  const { deed } = found.action;
  const channelIds = [deed.kind === 'settings' && deed.leaves, adminChannelSetting.read(found.guild.settings)].filter(
    (id) => typeof id === 'string',
  );
  if (channelIds.length === 0) return undefined;
  const { catalogVersion: version, catalogDigest: digest } = found.guild;
  return {
    channelIds: [...new Set(channelIds)],
    catalog: await game.catalogs.load({ guildId, version, digest }),
    action: found.action,
  };
}
