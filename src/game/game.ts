import type { CatalogDocument } from '../catalog/format.ts';
import { CatalogStore } from '../catalog/store.ts';
import { Bundle } from '../core/bundle.ts';
import type { Json } from '../core/json.ts';
import { Refusal } from '../core/refusal.ts';
import type { Db } from '../db/database.ts';
import { commit } from '../ledger/commit.ts';
import { commitTogether } from '../ledger/commit-together.ts';
import type { AccountId, Operation, OperationKind } from '../ledger/operation.ts';
import type { Entropy } from '../random/commitment.ts';
import { type Action, type Decision, type Done, type ForEach, type JointAction, planOf } from './action.ts';
import { enrolmentOf } from './enrolment.ts';
import { requireNewerThanErasure } from './erasure.ts';
import type { Actor, Player } from './player.ts';
import { Queues } from './queues.ts';
import { busy } from './refusals.ts';
import { readSnapshot } from './snapshot.ts';
import { requireMayStake } from './stakes.ts';

export interface GameOptions {
  readonly db: Db;
  /** What a server starts with when it has no catalog yet. */
  readonly firstCatalog: CatalogDocument;
  readonly clock: () => Date;
  readonly entropy: Entropy;
}

interface Reading {
  readonly player: Player;
  readonly earlier: Operation | null;
}

/** Every lost attempt is another process's success, so only a flood on one account comes near this. */
const MOST_ATTEMPTS = 100;

/** Runs every action the same way: read the player, decide, commit. */
export class Game {
  readonly db: Db;
  readonly catalogs: CatalogStore;
  readonly clock: () => Date;
  readonly entropy: Entropy;
  readonly firstCatalog: CatalogDocument;
  // Spares a player's racing clicks their retries. The version check is what makes them safe.
  readonly #queues = new Queues();

  constructor({ db, firstCatalog, clock, entropy }: GameOptions) {
    this.db = db;
    this.catalogs = new CatalogStore(db);
    this.clock = clock;
    this.entropy = entropy;
    this.firstCatalog = firstCatalog;
  }

  /** The player as they are now. First contact enrols them. */
  async player(account: AccountId): Promise<Player> {
    return (await this.#readEnrolled(account, null)).player;
  }

  /** Looks without enrolling: `undefined` for someone who has never played. */
  async findPlayer(account: AccountId): Promise<Player | undefined> {
    const player = (await this.#read(account, null))?.player;
    return player?.version === 0 ? undefined : player;
  }

  /** Does nothing for a server that already has a catalog. */
  async publishFirstCatalog(guildId: string): Promise<void> {
    await this.catalogs.publish({
      guildId,
      basedOn: 0,
      document: this.firstCatalog,
      appliedBy: null,
      appliedAt: this.clock(),
    });
  }

  /** Commits the action once, however often it is asked for, or throws its refusal having changed nothing. */
  async act<Outcome extends Json>(actor: Actor, action: Action<Outcome>): Promise<Done<Outcome>> {
    const [done] = await this.actTogether([actor], {
      ...action,
      decide: async ([player]) => [await action.decide(player)] as const,
    });
    return done;
  }

  /** `act` for different accounts of one server. Each gets an operation of its own: all of them, or none. */
  async actTogether<const Actors extends readonly [Actor, ...Actor[]], Outcome extends Json>(
    actors: Actors,
    action: JointAction<Actors, Outcome>,
  ): Promise<ForEach<Actors, Done<Outcome>>> {
    const accounts = actors.map(({ guildId, userId }) => `${guildId}:${userId}`);
    if (new Set(accounts).size < accounts.length) throw new Error('An account cannot act together with itself');
    const key = `${action.kind.name}:${action.intent ?? actors[0].requestId}`;
    return this.#queues.runAcross(accounts, async () => {
      for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
        const done = await this.#attempt(actors, key, action);
        if (done) return done as ForEach<Actors, Done<Outcome>>;
      }
      throw busy();
    });
  }

  /** `undefined` when another process changed one of the accounts first. */
  async #attempt<Actors extends readonly Actor[], Outcome extends Json>(
    actors: Actors,
    key: string,
    action: JointAction<Actors, Outcome>,
  ): Promise<Done<Outcome>[] | undefined> {
    const readings = await Promise.all(actors.map((actor) => this.#readEnrolled(actor, key)));
    if (readings.some(({ earlier }) => earlier)) return storedIn(readings, action.kind, { repeated: true });
    const players = readings.map(({ player }) => player);
    for (const [index, player] of players.entries()) {
      requireNewerThanErasure(actors[index] as Actor, player);
      requireMayStake(player, action.kind.stake);
    }
    const decisions: readonly Decision<Outcome>[] = await action.decide(players as ForEach<Actors, Player>);
    const plans = decisions.map((decision, index) => planOf(players[index] as Player, action.kind, key, decision));
    try {
      const committed = await commitTogether(
        this.db,
        plans.map(({ posting }) => posting),
        decisions.flatMap(({ alongside }) => alongside ?? []),
      );
      return committed ? plans.map(({ done }) => done) : undefined;
    } catch (error) {
      if (error instanceof Refusal) throw error;
      // A commit that throws may still have happened. Only its key can tell.
      const after = await Promise.all(actors.map((actor) => this.#readEnrolled(actor, key)));
      const done = storedIn(after, action.kind, { repeated: false });
      if (!done) throw error;
      return done;
    }
  }

  /** At most three reads: each step below either succeeds or finds that another process has just taken it. */
  async #readEnrolled(account: AccountId, key: string | null): Promise<Reading> {
    const reading = await this.#read(account, key);
    if (reading && reading.player.version > 0) return reading;
    if (reading) {
      await commit(this.db, enrolmentOf(reading.player, this.entropy).posting);
    } else {
      await this.publishFirstCatalog(account.guildId);
    }
    return this.#readEnrolled(account, key);
  }

  async #read({ guildId, userId }: AccountId, key: string | null): Promise<Reading | undefined> {
    const snapshot = await readSnapshot(this.db, { guildId, userId }, key);
    if (!snapshot) return undefined;
    const { catalogVersion, catalogDigest, settings } = snapshot.guild;
    const { quantities } = snapshot;
    const player: Player = {
      guildId,
      userId,
      catalog: await this.catalogs.load({ guildId, version: catalogVersion, digest: catalogDigest }),
      catalogVersion,
      settings,
      now: this.clock(),
      version: snapshot.account?.version ?? 0,
      holdings: new Bundle(quantities),
      everHeld: new Set(quantities.map(([id]) => id)),
      state: snapshot.account?.state ?? {},
    };
    return { player, earlier: snapshot.earlier };
  }
}

/** `undefined` unless every reading has it: accounts are read apart, so a commit can fall between two of them. */
function storedIn<Outcome extends Json>(
  readings: readonly Reading[],
  kind: OperationKind<Outcome>,
  { repeated }: { repeated: boolean },
): Done<Outcome>[] | undefined {
  const done = readings.flatMap(({ player, earlier }) =>
    earlier && kind.matches(earlier) ? { operation: earlier, player, repeated } : [],
  );
  return done.length === readings.length ? done : undefined;
}
