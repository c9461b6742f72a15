import { and, eq, isNull, or, sql } from 'drizzle-orm';
import type { Game } from '../../engine/game/game.ts';
import { ERASED_USER } from '../../engine/game/personal-data.ts';
import { outdated } from '../../engine/game/refusals.ts';
import { holdServer } from '../../engine/servers/purge.ts';
import { recordAdminAction } from '../admin/api.ts';
import type { ShownSpawn } from './bringing.ts';
import { queuesOf } from './claiming.ts';
import { decideWin, drawnAt, isStale, type Spawn, type SpawnId, spawnOperation, spawnTask } from './rules.ts';
import { closeSpawn, findSpawn, lockSpawn, markBlocked, markUnblocked, named, storePost } from './store.ts';
import { spawns } from './tables.ts';

/** What Discord's side has to do next for a spawn. */
export type Step =
  | { readonly next: 'nothing' }
  | { readonly next: 'wait'; readonly until: Date }
  | ({ readonly next: 'post' | 'show-result' } & ShownSpawn);

/** Does all that is due in the database. Each part is safe to repeat, so a crash between any two loses nothing. */
export async function advanceSpawn(game: Game, id: SpawnId): Promise<Step> {
  const [found, server] = [await findSpawn(game.db, id), await game.findServer(id.guildId)];
  if (!found || !server) return { next: 'nothing' };
  if (found.messageId === null) {
    if (!isStale(found, server.now)) return { next: 'post', server, spawn: found };
    await discardSpawn(game, id);
    return advanceSpawn(game, id);
  }
  const until = drawnAt(found, server.now);
  if (!found.tickets && until > server.now) return { next: 'wait', until };
  const spawn = await draw(game, id);
  if (!spawn) return { next: 'nothing' };
  try {
    await pay(game, spawn);
  } catch (error) {
    // A winner who has erased their data since the draw is owed nothing.
    if ((await findSpawn(game.db, id))?.winnerId !== ERASED_USER) throw error;
    return advanceSpawn(game, id);
  }
  return { next: 'show-result', server, spawn };
}

/** Starts its time. */
export async function notePosted(game: Game, spawn: Spawn, messageId: string): Promise<void> {
  const { guildId, id: key } = spawn;
  const at = game.clock();
  await game.db.transaction(async (tx) => {
    if (!(await holdServer(tx, guildId))) return;
    await storePost(tx, spawn, messageId, at);
    await markUnblocked(tx, spawn);
    await game.outbox.add(tx, spawnTask({ guildId, key, payload: {}, dueAt: drawnAt({ ...spawn, at }, at) }));
  });
}

/** Deletes one that was never posted, or has closed with no claim. It leaves any other alone. */
export async function discardSpawn({ db }: Game, id: SpawnId): Promise<void> {
  await db.delete(spawns).where(and(named(id), or(isNull(spawns.messageId), sql`${spawns.tickets} = '[]'`)));
}

/** Tells the owner in the admin log, unless they have been told since the last post there. True if it did. */
export function noteBlocked(game: Game, spawn: Spawn): Promise<boolean> {
  const { guildId, channelId: channel } = spawn;
  return game.db.transaction(
    async (tx) =>
      (await holdServer(tx, guildId)) &&
      (await markBlocked(tx, spawn)) &&
      recordAdminAction(game, tx, { guildId }, { kind: 'spawn-blocked', channel }, game.clock()),
  );
}

function draw(game: Game, id: SpawnId): Promise<Spawn | undefined> {
  return queuesOf(game).run(id.guildId, () =>
    game.db.transaction(async (tx) => {
      const spawn = (await holdServer(tx, id.guildId)) ? await lockSpawn(tx, id) : undefined;
      return spawn && !spawn.tickets ? closeSpawn(tx, spawn) : spawn;
    }),
  );
}

async function pay(game: Game, spawn: Spawn): Promise<void> {
  const { guildId, id, winnerId: userId, isPaid } = spawn;
  if (isPaid || userId === null || userId === ERASED_USER) return;
  await game.act(
    { guildId, userId, requestId: id, roleIds: [] },
    {
      kind: spawnOperation,
      decide: (player) => ({
        ...decideWin(player, spawn),
        writes: [
          // An erasure deletes the operation's key, so the key alone would not stop a second payment.
          async (tx) => {
            const owed = and(named(spawn), eq(spawns.winnerId, userId), eq(spawns.isPaid, false));
            const marked = await tx.update(spawns).set({ isPaid: true }).where(owed).returning({ id: spawns.id });
            if (marked.length === 0) throw outdated();
          },
        ],
      }),
    },
  );
}
