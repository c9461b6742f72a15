import { and, desc, eq, isNotNull, lt, lte, notInArray, or, type SQL } from 'drizzle-orm';
import type { Summary } from '../../catalog/tables.ts';
import type { Game } from '../../engine/game/game.ts';
import type { Actor } from '../../engine/game/player.ts';
import { holdServer } from '../../engine/servers/purge.ts';
import { isFromWrongClock, latestBelievable } from '../../kernel/calendar.ts';
import { Refusal } from '../../kernel/refusal.ts';
import type { Remake } from './proposal.ts';
import { type Draft, publishDraft } from './proposal.ts';
import { previewExpired, previewOvertaken } from './refusals.ts';
import { catalogDrafts } from './tables.ts';

export interface Applied {
  readonly version: number;
  readonly summary: Summary;
}

export const DRAFT_LIFETIME_MS = 24 * 60 * 60_000;
const MOST_PER_SERVER = 10;
/** Of drafts applied at once, one wins each round. */
const MOST_REMAKES = MOST_PER_SERVER;

const oldestKept = (game: Game): Date => new Date(game.clock().getTime() - DRAFT_LIFETIME_MS);

function isDraft({ guildId }: Actor, id: string): SQL | undefined {
  return and(eq(catalogDrafts.guildId, guildId), eq(catalogDrafts.id, id));
}

/** Keeps a draft under the request's id, and drops the server's old ones, as each may be 10 MiB. */
export async function saveDraft(
  game: Game,
  { guildId, requestId }: Actor,
  { basedOn, document, summary }: Draft,
  asked?: unknown,
): Promise<void> {
  const { db } = game;
  const { id, createdAt } = catalogDrafts;
  const draft = { guildId, id: requestId, basedOn, document, summary, asked, createdAt: game.clock() };
  await db.transaction(async (tx) => {
    if (!(await holdServer(tx, guildId))) throw previewOvertaken();
    await tx.insert(catalogDrafts).values(draft).onConflictDoNothing();
  });
  const here = eq(catalogDrafts.guildId, guildId);
  const newest = db
    .select({ id })
    .from(catalogDrafts)
    .where(and(here, lte(createdAt, latestBelievable(game.clock()))))
    .orderBy(desc(createdAt), desc(id))
    .limit(MOST_PER_SERVER);
  await db.delete(catalogDrafts).where(and(here, or(lt(createdAt, oldestKept(game)), notInArray(id, newest))));
}

/** Publishes a draft once. Asked again, it gives the version that it made. One that is overtaken is refused, or remade. */
export async function applyDraft(game: Game, actor: Actor, id: string, remake?: Remake): Promise<Applied> {
  const find = async (): Promise<typeof catalogDrafts.$inferSelect | undefined> =>
    (await game.db.select().from(catalogDrafts).where(isDraft(actor, id)))[0];
  const draft = await find();
  if (!draft) throw previewExpired();
  const { document, createdAt, asked } = draft;
  if (document === null) return appliedOf(draft);
  if (createdAt < oldestKept(game) || isFromWrongClock(createdAt.getTime(), game.clock())) throw previewExpired();

  async function publish(next: Draft, remakesLeft: number): Promise<Applied> {
    const { basedOn, summary } = next;
    try {
      await publishDraft(game, actor, next, async (tx) => {
        const spent = await tx
          .update(catalogDrafts)
          .set({ document: null, asked: null, basedOn, summary })
          .where(and(isDraft(actor, id), isNotNull(catalogDrafts.document)))
          .returning({ id: catalogDrafts.id });
        if (spent.length === 0) throw previewExpired();
      });
      return appliedOf(next);
    } catch (error) {
      const isOvertaken = error instanceof Refusal && error.code === previewOvertaken.code;
      if (!isOvertaken || !remake || asked === null || remakesLeft === 0) throw error;
      return publish(await remake(asked), remakesLeft - 1);
    }
  }

  return publish({ ...draft, document }, MOST_REMAKES).catch(async (error: unknown) => {
    // What overtook it may be its own double click, and a commit that throws may still have happened.
    const latest = await find();
    if (latest?.document !== null) throw error;
    return appliedOf(latest);
  });
}

function appliedOf({ basedOn, summary }: Omit<Draft, 'document'>): Applied {
  return { version: basedOn + 1, summary };
}

/** False when it is too late, because the draft has been applied. */
export async function discardDraft({ db }: Game, actor: Actor, id: string): Promise<boolean> {
  await db.delete(catalogDrafts).where(and(isDraft(actor, id), isNotNull(catalogDrafts.document)));
  return (await db.$count(catalogDrafts, isDraft(actor, id))) === 0;
}
