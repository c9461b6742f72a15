import { recipeOf } from '../../catalog/box-odds.ts';
import type { Catalog } from '../../catalog/catalog.ts';
import type { Decision } from '../../engine/game/action.ts';
import type { Player, Server } from '../../engine/game/player.ts';
import { type Fallback, receive } from '../../engine/game/receiving.ts';
import { defineOperation } from '../../engine/ledger/operation.ts';
import { defineTask } from '../../engine/outbox/task.ts';
import { Bundle, type BundleJson } from '../../kernel/bundle.ts';
import { isFromWrongClock, laterBy, timeOfId } from '../../kernel/calendar.ts';
import { LIMITS } from '../../kernel/limits.ts';
import { defineRefusal } from '../../kernel/refusal.ts';
import type { Recipe } from '../../rules/drops/recipe.ts';
import { atBaseOdds, drawSpawn } from '../../rules/drops/spawn.ts';
import type { spawns } from './tables.ts';

export type Spawn = Readonly<typeof spawns.$inferSelect>;
export type SpawnId = Pick<Spawn, 'guildId' | 'id'>;

export type Win = {
  readonly spawn: string;
  readonly box: string;
  /** All that was received. */
  readonly amounts: BundleJson;
  readonly fallbacks: readonly Fallback[];
  /** How many claimed it, the winner included. */
  readonly claims: number;
};

/** The winner's operation. A claim that loses leaves none. */
export const spawnOperation = defineOperation<Win>('spawn', 'payout');

/** Takes the spawn whose id is its key from its post to its result. */
export const spawnTask = defineTask('spawn');

export const noSpawns = defineRefusal('no-spawns');
export const blankSpawn = defineRefusal('blank-spawn');
export const spawnOver = defineRefusal('spawn-over');
export const spawnFull = defineRefusal('spawn-full');

/** A press that takes longer than this to arrive can no longer be answered. */
const IN_FLIGHT_MS = 3_000;
/** One that could not be posted for this long has missed its conversation. */
const STALE_MS = 300_000;

export function spawnRecipe(catalog: Catalog, boxId: string): Recipe {
  const box = catalog.get(boxId);
  if (box.kind !== 'box') throw new Error(`Spawns come from '${boxId}', which is not a box`);
  return atBaseOdds(recipeOf(box));
}

/** `undefined` when the box draws nothing. To draw again would change its odds. */
export function newSpawn(
  server: Server,
  { id, channelId, secret }: Pick<Spawn, 'id' | 'channelId' | 'secret'>,
): Spawn | undefined {
  const { guildId, catalog, catalogVersion, now: at } = server;
  if (!catalog.current.spawns) throw noSpawns();
  const { box, seconds } = catalog.current.spawns;
  const { drops } = drawSpawn(spawnRecipe(catalog, box), secret, id);
  if (drops.length === 0) return undefined;
  const undecided = { messageId: null, tickets: null, winnerId: null, isPaid: false };
  return { guildId, id, channelId, box, catalogVersion, secret, drops, seconds, at, ...undecided };
}

/** Both times are Discord's, so neither the host's clock nor its queue has a say. */
export function isInTime({ seconds }: Spawn, messageId: string, ticket: string): boolean {
  return timeOfId(ticket) - timeOfId(messageId) <= seconds * 1_000;
}

export function drawnAt({ at, seconds }: Spawn, now: Date): Date {
  return isFromWrongClock(at.getTime(), now) ? now : laterBy(at, seconds * 1_000 + IN_FLIGHT_MS);
}

export function isStale({ at }: Spawn, now: Date): boolean {
  return Math.abs(now.getTime() - at.getTime()) > STALE_MS;
}

/** It refuses nothing, as the draw cannot be made again. Like any prize, it may take the winner past their slots. */
export function decideWin(player: Player, { id, box, drops, tickets }: Spawn): Decision<Win> {
  const { gain: whole, fallbacks } = receive(player, new Bundle(drops));
  const gain = whole.map((amount, thing) => Math.min(amount, LIMITS.holding - player.holdings.get(thing)));
  return { gain, outcome: { spawn: id, box, amounts: gain.toJSON(), fallbacks, claims: tickets?.length ?? 0 } };
}
