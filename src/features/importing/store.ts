import { and, desc, eq, gte, notInArray, type SQL } from 'drizzle-orm';
import type { Game } from '../../engine/game/game.ts';
import type { Actor } from '../../engine/game/player.ts';
import { defineTask } from '../../engine/outbox/task.ts';
import { holdServer } from '../../engine/servers/purge.ts';
import { laterBy } from '../../kernel/calendar.ts';
import { DRAFT_LIFETIME_MS, previewExpired, previewOvertaken } from '../reseed/api.ts';
import type { Choices, Layout, Material } from './model.ts';
import { pendingImports } from './tables.ts';

/** What changes as the owner makes their choices. */
export interface ImportState {
  readonly choices: Choices;
  readonly layout: Layout;
  readonly draft: string | null;
}

/** Its key is the import's id. */
export const forgetImportTask = defineTask('forget-import');

const MOST_PER_SERVER = 10;

function isImport(guildId: string, id: string): SQL | undefined {
  return and(eq(pendingImports.guildId, guildId), eq(pendingImports.id, id));
}

/** Keeps it under the request's id for as long as a draft lasts, and drops the server's oldest. */
export async function saveImport(
  game: Game,
  { guildId, requestId }: Actor,
  kept: Material & ImportState,
): Promise<void> {
  const createdAt = game.clock();
  const { id } = pendingImports;
  const here = eq(pendingImports.guildId, guildId);
  await game.db.transaction(async (tx) => {
    if (!(await holdServer(tx, guildId))) throw previewOvertaken();
    await tx
      .insert(pendingImports)
      .values({ ...kept, guildId, id: requestId, createdAt })
      .onConflictDoNothing();
    const dueAt = laterBy(createdAt, DRAFT_LIFETIME_MS);
    await game.outbox.add(tx, forgetImportTask({ guildId, key: requestId, payload: {}, dueAt }));
  });
  const newest = game.db.select({ id }).from(pendingImports).where(here).orderBy(desc(id)).limit(MOST_PER_SERVER);
  await game.db.delete(pendingImports).where(and(here, notInArray(id, newest)));
}

function isLive(game: Game, guildId: string, id: string): SQL | undefined {
  return and(isImport(guildId, id), gte(pendingImports.createdAt, laterBy(game.clock(), -DRAFT_LIFETIME_MS)));
}

export async function readImport(game: Game, guildId: string, id: string): Promise<Material & ImportState> {
  const [found] = await game.db
    .select()
    .from(pendingImports)
    .where(isLive(game, guildId, id));
  if (!found) throw previewExpired();
  return found;
}

/** Without the list, which may be megabytes. */
export async function layoutOf(game: Game, guildId: string, id: string): Promise<Layout> {
  const [found] = await game.db
    .select({ layout: pendingImports.layout })
    .from(pendingImports)
    .where(isLive(game, guildId, id));
  if (!found) throw previewExpired();
  return found.layout;
}

export async function updateImport({ db }: Game, guildId: string, id: string, state: ImportState): Promise<void> {
  await db.update(pendingImports).set(state).where(isImport(guildId, id));
}

export async function forgetImport({ db }: Game, guildId: string, id: string): Promise<void> {
  await db.delete(pendingImports).where(isImport(guildId, id));
}
