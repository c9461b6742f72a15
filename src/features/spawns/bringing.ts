import { LRUCache } from 'lru-cache';
import type { SpawnRules } from '../../catalog/model.ts';
import type { Game } from '../../engine/game/game.ts';
import { ChatTerms, type Heard } from '../../engine/game/overhearing.ts';
import type { Actor, Server } from '../../engine/game/player.ts';
import { outdated } from '../../engine/game/refusals.ts';
import { holdServer } from '../../engine/servers/purge.ts';
import { isFromWrongClock, laterBy } from '../../kernel/calendar.ts';
import { cachedFor } from '../../kernel/lazy.ts';
import { newSecret } from '../../kernel/random/commitment.ts';
import type { Db } from '../../platform/db/database.ts';
import { recordAdminAction, SETTINGS } from '../admin/api.ts';
import { Conversation } from './conversation.ts';
import { blankSpawn, newSpawn, type Spawn, spawnTask } from './rules.ts';
import { findSpawn, takeTurn } from './store.ts';
import { spawns } from './tables.ts';

export interface ShownSpawn {
  readonly server: Server;
  readonly spawn: Spawn;
}

interface Room {
  readonly messages: number;
  readonly conversation: Conversation;
  /** When the last spawn came, as far as this process knows. The database has the last word. */
  lastAtMs: number;
}

const MOST_SERVERS = 10_000;
/** An admin's command posts its own spawn. The task steps in only if that process has gone. */
const COMMAND_MS = 30_000;

function termsOf({ catalog, settings }: Server): (SpawnRules & { channelId: string }) | undefined {
  const channelId = SETTINGS.spawnChannel.read(settings);
  return catalog.current.spawns && channelId !== null ? { ...catalog.current.spawns, channelId } : undefined;
}

const memoryOf = cachedFor((game: Game) => ({
  terms: new ChatTerms(game, termsOf),
  rooms: new LRUCache<string, Room>({ max: MOST_SERVERS }),
}));

export function rereadSpawnTerms(game: Game, guildId: string): void {
  memoryOf(game).terms.forget(guildId);
}

/** Counts a message, in memory, and brings a spawn if one is due. */
export async function countMessage(game: Game, { guildId, userId, messageId }: Heard): Promise<void> {
  const { terms: known, rooms } = memoryOf(game);
  const terms = await known.of(guildId);
  if (!terms) return;
  const now = game.clock();
  const freshRoom = (lastAtMs: number): Room => {
    const conversation = new Conversation(terms.messages, game.entropy(1).readUInt8() / 255);
    const room = { messages: terms.messages, conversation, lastAtMs };
    rooms.set(guildId, room);
    return room;
  };
  const kept = rooms.get(guildId);
  const room = kept?.messages === terms.messages ? kept : freshRoom(0);
  const isTooSoon = now.getTime() - room.lastAtMs < terms.minutes * 60_000 && !isFromWrongClock(room.lastAtMs, now);
  if (!room.conversation.hear(userId, now.getTime()) || isTooSoon) return;
  // Before any wait, so that the messages just behind this one start the next count.
  const next = freshRoom(now.getTime());
  const lastAt = await bring(game, guildId, messageId);
  if (lastAt) next.lastAtMs = lastAt.getTime();
}

/** Returns when the server's latest spawn came, which is earlier if it is too soon for this one. */
async function bring(game: Game, guildId: string, id: string): Promise<Date | undefined> {
  const server = await game.findServer(guildId);
  const terms = server && termsOf(server);
  if (!server || !terms) return undefined;
  const spawn = newSpawn(server, { id, channelId: terms.channelId, secret: newSecret(game.entropy) });
  const last = await game.db.transaction(async (tx) => {
    if (!(await holdServer(tx, guildId))) return undefined;
    const { isTaken, lastAt } = await takeTurn(tx, guildId, server.now, terms.minutes * 60_000);
    if (isTaken && spawn) await add(game, tx, spawn, server.now);
    return lastAt;
  });
  game.outbox.check({ guildId, kind: spawnTask.kind });
  return last;
}

/** Stores a spawn for an admin to post. A command that is delivered twice gets the same one. */
export async function spawnNow(game: Game, { guildId, requestId: id }: Actor, channelId: string): Promise<ShownSpawn> {
  const server = await game.server(guildId);
  const drawn = newSpawn(server, { id, channelId, secret: newSecret(game.entropy) });
  const spawn = await game.db.transaction(async (tx) => {
    if (!(await holdServer(tx, guildId))) throw outdated();
    if (drawn) await add(game, tx, drawn, laterBy(server.now, COMMAND_MS));
    return findSpawn(tx, { guildId, id });
  });
  if (!spawn) throw blankSpawn();
  return { server, spawn };
}

/** For the admin log. */
export async function recordSpawn(game: Game, admin: Actor, channel: string): Promise<void> {
  await game.db.transaction(async (tx) => {
    if (await holdServer(tx, admin.guildId))
      await recordAdminAction(game, tx, admin, { kind: 'spawn', channel }, game.clock());
  });
}

async function add(game: Game, tx: Db, spawn: Spawn, dueAt: Date): Promise<void> {
  const added = await tx.insert(spawns).values(spawn).onConflictDoNothing().returning({ id: spawns.id });
  if (added.length > 0)
    await game.outbox.add(tx, spawnTask({ guildId: spawn.guildId, key: spawn.id, payload: {}, dueAt }));
}
