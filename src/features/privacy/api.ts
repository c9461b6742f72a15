import type { Game } from '../../engine/game/game.ts';
import type { Hooks } from '../../engine/game/hooks.ts';
import { type StoredServer, storedServers } from '../../engine/servers/membership.ts';
import { countGuildRows, type PurgeOptions, purgeGuild, type RowCounts } from '../../engine/servers/purge.ts';
import { appliedCatalogs } from './records.ts';

export {
  type Asked,
  askToErase,
  CONFIRM_WITHIN_MINUTES,
  erase,
  erasureExpired,
  erasureOperation,
  hasPlayed,
} from './erasure.ts';
export { type ExportPart, exportPart } from './export.ts';
export { nothingStored } from './records.ts';

export type { RowCounts, StoredServer };

/** Those that have data stored, by id. */
export function listServers({ db }: Game, { onlyLeft = false } = {}): Promise<StoredServer[]> {
  return storedServers(db, { onlyLeft });
}

/** What `purgeServer` would delete, by table. */
export function countServerRows({ db }: Game, guildId: string): Promise<RowCounts> {
  return countGuildRows(db, guildId);
}

/** Deletes all of a server's data for good, and says how many rows each table lost. */
export function purgeServer({ db }: Game, guildId: string, options?: PurgeOptions): Promise<RowCounts> {
  return purgeGuild(db, guildId, options);
}

export const hooks: Hooks = {
  personalTables: [appliedCatalogs],
};
