import { and, desc, eq, lt, notInArray, or } from 'drizzle-orm';
import type { Keyed, Path } from '../../catalog/problem.ts';
import type { Game } from '../../engine/game/game.ts';
import type { Actor, Server } from '../../engine/game/player.ts';
import { outdated } from '../../engine/game/refusals.ts';
import type { Typist } from '../../engine/game/typed-amount.ts';
import { holdServer } from '../../engine/servers/purge.ts';
import { defineRefusal } from '../../kernel/refusal.ts';
import { type Change, edited } from '../editing/api.ts';
import { DRAFT_LIFETIME_MS, storedText } from '../reseed/api.ts';
import { decodePath, pathOf, placeOf } from './places.ts';
import { editSteps, type Typed } from './tables.ts';

/**
 * What a button says of where it is. `state` is `v7` for version 7, `a…` for after a stored step, and `b…` for before one.
 */
export interface Spot {
  readonly state: string;
  readonly path: string;
}

/** A catalog as one admin sees it, with the changes that they have yet to apply, open at one path. */
export interface Desk extends Typist {
  readonly server: Server;
  readonly state: string;
  readonly seen: number;
  readonly pending: readonly Change[];
  /** With the pending changes, so it may not be valid. */
  readonly document: Keyed;
  readonly path: Path;
  /** What was entered in the form that the admin has come back from. */
  readonly typed?: Typed | undefined;
}

type Admin = Pick<Actor, 'guildId' | 'decimalMark'>;

export const stepsExpired = defineRefusal('edit-steps-expired');

const MOST_STEPS_PER_SERVER = 200;

export const stateOf = {
  version: (version: number): string => `v${version}`,
  after: (step: string): string => `a${step}`,
  before: (step: string): string => `b${step}`,
};

async function documentOf({ db }: Game, { guildId }: Server, version: number): Promise<Keyed> {
  return JSON.parse((await storedText(db, guildId, version)).document);
}

export async function liveDesk(game: Game, { guildId, decimalMark }: Admin): Promise<Desk> {
  const server = await game.server(guildId);
  const seen = server.catalogVersion;
  return {
    server,
    decimalMark,
    seen,
    state: stateOf.version(seen),
    pending: [],
    path: [],
    document: await documentOf(game, server, seen),
  };
}

async function readState(
  game: Game,
  guildId: string,
  state: string,
): Promise<Pick<Desk, 'seen' | 'pending' | 'typed'>> {
  if (/^v[1-9]\d*$/.test(state)) return { seen: Number(state.slice(1)), pending: [] };
  const id = state.slice(1);
  const [step] = await game.db
    .select()
    .from(editSteps)
    .where(and(eq(editSteps.guildId, guildId), eq(editSteps.id, id)));
  if (!step) throw stepsExpired();
  const { seen, earlier, changes, typed } = step;
  return state === stateOf.after(id)
    ? { seen, pending: [...earlier, ...changes] }
    : { seen, pending: earlier, typed: typed ?? undefined };
}

/** Exactly what the admin was shown. */
export async function deskAt(game: Game, { guildId, decimalMark }: Admin, spot: Spot): Promise<Desk> {
  const server = await game.server(guildId);
  const read = await readState(game, guildId, spot.state);
  const path = decodePath(spot.path);
  if (!path || read.seen > server.catalogVersion) throw outdated();
  const document = edited(await documentOf(game, server, read.seen), read.pending);
  return { ...read, server, decimalMark, state: spot.state, document, path };
}

/** The same entry in the live version, without what was pending. */
export async function madeLive(game: Game, { server, document, path, decimalMark }: Desk): Promise<Desk> {
  const live = await liveDesk(game, { guildId: server.guildId, decimalMark });
  return { ...live, path: pathOf(live.document, placeOf(document, path)) };
}

/** For looking around: with nothing of their own to lose, the admin sees what others have changed since. */
export async function refreshed(game: Game, desk: Desk): Promise<Desk> {
  if (desk.pending.length > 0) return desk;
  return desk.seen === desk.server.catalogVersion
    ? { ...desk, state: stateOf.version(desk.seen), typed: undefined }
    : madeLive(game, desk);
}

/** Keeps a step under the request's id, and drops the server's old ones. */
export async function saveStep(
  game: Game,
  { guildId, requestId }: Actor,
  desk: Desk,
  changes: readonly Change[],
  typed?: Typed,
): Promise<void> {
  const { db } = game;
  const now = game.clock();
  const step = { guildId, id: requestId, seen: desk.seen, earlier: desk.pending, changes, typed, createdAt: now };
  await db.transaction(async (tx) => {
    if (!(await holdServer(tx, guildId))) throw outdated();
    await tx.insert(editSteps).values(step).onConflictDoNothing();
  });
  const { id, createdAt } = editSteps;
  const here = eq(editSteps.guildId, guildId);
  const newest = db.select({ id }).from(editSteps).where(here).orderBy(desc(id)).limit(MOST_STEPS_PER_SERVER);
  const isOld = lt(createdAt, new Date(now.getTime() - DRAFT_LIFETIME_MS));
  await db.delete(editSteps).where(and(here, or(isOld, notInArray(id, newest))));
}
