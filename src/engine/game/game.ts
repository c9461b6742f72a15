import type { CatalogDocument } from '../../catalog/format.ts';
import { CatalogStore } from '../../catalog/store.ts';
import { Bundle, type BundleEntry } from '../../kernel/bundle.ts';
import type { Json } from '../../kernel/json.ts';
import { LIMITS } from '../../kernel/limits.ts';
import type { Entropy } from '../../kernel/random/commitment.ts';
import { Refusal } from '../../kernel/refusal.ts';
import type { Db, Write } from '../../platform/db/database.ts';
import { Queues } from '../../platform/queues.ts';
import { Turns } from '../../platform/turns.ts';
import { commit, commitTogether, type Posting } from '../ledger/commit.ts';
import { splitEscrow } from '../ledger/escrow.ts';
import { GroupCommit } from '../ledger/group-commit.ts';
import { type AccountId, accountKey, type Operation, type OperationKind } from '../ledger/operation.ts';
import { Outbox } from '../outbox/outbox.ts';
import { type Action, type Done, type ForEach, type JointAction, type JointPlan, planTogether } from './action.ts';
import { enrolmentOf } from './enrolment.ts';
import type { Hooks } from './hooks.ts';
import { KnownSettings } from './known-settings.ts';
import type { Actor, Player, Server } from './player.ts';
import type { Reaction } from './reactions.ts';
import { RecentPlayers } from './recent-players.ts';
import { busy, outdated } from './refusals.ts';
import { readSnapshot } from './snapshot.ts';

export interface GameOptions {
  readonly db: Db;
  /** What a server starts with when it has no catalog yet. */
  readonly firstCatalog: CatalogDocument;
  readonly clock: () => Date;
  readonly entropy: Entropy;
  readonly hooks: readonly Hooks[];
  /** How much art one server may store. */
  readonly artMebibytes?: number;
  /** The only hosts that pictures are fetched from, each with its port if that is not the usual one. */
  readonly artHosts?: readonly string[];
}

interface Reading {
  readonly player: Player;
  readonly earlier: Operation | null;
}

/** Every lost attempt is another process's success, so only a flood on one account comes near this. */
const MOST_ATTEMPTS = 100;
/** Leaves most of the database's connections to players' actions. */
const TURNS_AT_ONCE = 2;

/** Runs every action the same way: read the player, decide, commit. */
export class Game {
  readonly db: Db;
  readonly catalogs: CatalogStore;
  readonly outbox: Outbox;
  readonly knownSettings: KnownSettings;
  readonly hooks: readonly Hooks[];
  readonly reactions: readonly Reaction[];
  readonly turns: Turns = new Turns(TURNS_AT_ONCE);
  readonly clock: () => Date;
  readonly entropy: Entropy;
  readonly firstCatalog: CatalogDocument;
  readonly artMebibytes: number;
  readonly artHosts: readonly string[];
  // Spares a player's racing clicks their retries. The version check is what makes them safe.
  readonly #queues = new Queues();
  readonly #recent = new RecentPlayers();
  readonly #group: GroupCommit;

  constructor({ db, firstCatalog, clock, entropy, hooks, artMebibytes, artHosts }: GameOptions) {
    this.db = db;
    this.catalogs = new CatalogStore(db, this.turns);
    this.#group = new GroupCommit(db);
    this.outbox = new Outbox(db, clock);
    this.knownSettings = new KnownSettings(db);
    this.hooks = hooks;
    this.reactions = hooks.flatMap(({ reactions = [] }) => reactions);
    this.clock = clock;
    this.entropy = entropy;
    this.firstCatalog = firstCatalog;
    this.artMebibytes = artMebibytes ?? LIMITS.artMebibytes;
    this.artHosts = artHosts ?? [];
  }

  /** The player as they are now. First contact enrols them. */
  async player(account: AccountId): Promise<Player> {
    return (await this.#readEnrolled(account, null)).player;
  }

  /** The shop as it is now. First contact gives it a catalog, and enrols nobody. */
  async server(guildId: string): Promise<Server> {
    return (await this.findServer(guildId)) ?? this.publishFirstCatalog(guildId).then(() => this.server(guildId));
  }

  /** Looks without storing anything: `undefined` for a server where nobody has used the bot. */
  async findServer(guildId: string): Promise<Server | undefined> {
    return (await this.#read({ guildId, userId: '' }, null))?.player;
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
    const accounts = actors.map(accountKey);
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

  /** `undefined` when what it knew of one of the accounts proves to be out of date. */
  async #attempt<Actors extends readonly Actor[], Outcome extends Json>(
    actors: Actors,
    key: string,
    action: JointAction<Actors, Outcome>,
  ): Promise<Done<Outcome>[] | undefined> {
    const recalled = actors.map((actor) => this.#recent.take(actor, this.clock()));
    const readings = await Promise.all(
      recalled.map((player, index) =>
        player ? { player, earlier: null } : this.#readEnrolled(actors[index] as Actor, key),
      ),
    );
    if (readings.some(({ earlier }) => earlier)) {
      const repeat = { repeated: true };
      const done =
        storedIn(readings, action.kind, repeat) ?? storedIn(await this.#readAll(actors, key), action.kind, repeat);
      // The second reads followed the commit, so only an erasure can have taken a part of it away.
      if (!done) throw outdated();
      return done;
    }
    const players = readings.map(({ player }) => player);
    const planned = await planTogether(actors, players, key, action, this.reactions).catch((error: unknown) => {
      // Only a commit checks what was recalled, so a refusal has to come from a fresh read.
      if (!recalled.some(Boolean)) throw error;
    });
    if (!planned) return undefined;
    try {
      if (!(await this.#commit(planned, actors[0]?.requestId))) return undefined;
      // A feature's own writes may have changed the account too, as an erasure's do.
      if (planned.writes.length === 0) for (const { player } of planned.done) this.#recent.keep(player);
      return planned.done;
    } catch (error) {
      if (error instanceof Refusal) throw error;
      // A commit that throws may still have happened. Only its key can tell.
      const done = storedIn(await this.#readAll(actors, key), action.kind, { repeated: false });
      if (!done) throw error;
      return done;
    }
  }

  #commit({ postings, writes, tasks }: JointPlan<Json>, requestId: string | undefined): Promise<boolean> {
    const steps = [
      ...writes,
      ...tasks.map(
        (task): Write =>
          (tx) =>
            this.outbox.add(tx, task, requestId),
      ),
    ];
    const isOneStatement = postings.length === 1 && steps.length === 0;
    return isOneStatement ? this.#group.commit(postings[0] as Posting) : commitTogether(this.db, postings, steps);
  }

  #readAll(accounts: readonly AccountId[], key: string): Promise<Reading[]> {
    return Promise.all(accounts.map((account) => this.#readEnrolled(account, key)));
  }

  /** Each step below either succeeds or finds that another process has just taken it. */
  async #readEnrolled(account: AccountId, key: string | null): Promise<Reading> {
    const reading = await this.#read(account, key);
    if (reading && reading.player.version > 0) return reading;
    if (reading) await commit(this.db, [enrolmentOf(reading.player, this.entropy).posting]);
    else await this.publishFirstCatalog(account.guildId);
    return this.#readEnrolled(account, key);
  }

  async #read({ guildId, userId }: AccountId, key: string | null): Promise<Reading | undefined> {
    const snapshot = await readSnapshot(this, { guildId, userId }, key);
    this.knownSettings.note(guildId, snapshot?.guild.settings ?? {});
    if (!snapshot) return undefined;
    const { catalogVersion, catalogDigest, settings, stamp } = snapshot.guild;
    const catalog = await this.catalogs.load({ guildId, version: catalogVersion, digest: catalogDigest });
    const { free, escrow } = splitEscrow(snapshot.quantities);
    // The catalog's own copy of each id, which every player in memory then shares.
    const quantities = free.map(([id, quantity]): BundleEntry => [catalog.find(id)?.id ?? id, quantity]);
    const player: Player = {
      guildId,
      userId,
      catalog,
      catalogVersion,
      settings,
      guildStamp: stamp,
      now: this.clock(),
      version: snapshot.account?.version ?? 0,
      stamp: snapshot.account?.stamp ?? 0,
      holdings: new Bundle(quantities),
      escrow,
      everHeld: new Set(quantities.map(([id]) => id)),
      state: snapshot.account?.state ?? {},
    };
    for (const { notice } of this.hooks) notice?.(player);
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
