import type { CatalogDocument } from '../catalog/format.ts';
import { CatalogStore } from '../catalog/store.ts';
import { Bundle } from '../core/bundle.ts';
import type { Json } from '../core/json.ts';
import { Refusal } from '../core/refusal.ts';
import type { Db } from '../db/database.ts';
import { commit, type Posting } from '../ledger/commit.ts';
import type { AccountId, Operation } from '../ledger/operation.ts';
import type { Entropy } from '../random/commitment.ts';
import { type Action, type Decision, type Done, planOf } from './action.ts';
import { enrolmentOf } from './enrolment.ts';
import type { Actor, Player } from './player.ts';
import { Queues } from './queues.ts';
import { busy } from './refusals.ts';
import { readSnapshot } from './snapshot.ts';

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
  readonly #firstCatalog: CatalogDocument;
  // Spares a player's racing clicks their retries. The version check is what makes them safe.
  readonly #queues = new Queues();

  constructor({ db, firstCatalog, clock, entropy }: GameOptions) {
    this.db = db;
    this.catalogs = new CatalogStore(db);
    this.clock = clock;
    this.entropy = entropy;
    this.#firstCatalog = firstCatalog;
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

  /** Commits the action once, however often it is asked for, or throws its refusal having changed nothing. */
  async act<Outcome extends Json>(actor: Actor, action: Action<Outcome>): Promise<Done<Outcome>> {
    const key = `${action.kind.name}:${action.intent ?? actor.requestId}`;
    return this.#queues.run(`${actor.guildId}:${actor.userId}`, async () => {
      for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
        const { player, earlier } = await this.#readEnrolled(actor, key);
        if (earlier && action.kind.matches(earlier)) return { operation: earlier, player, repeated: true };
        const decision = await action.decide(player);
        const { posting, done } = planOf(player, action.kind, key, decision);
        try {
          if (await this.#commit(posting, decision.alongside)) return done;
        } catch (error) {
          // A commit that throws may still have happened. Only its key can tell.
          const after = error instanceof Refusal ? undefined : await this.#read(actor, key);
          if (!after?.earlier || !action.kind.matches(after.earlier)) throw error;
          return { operation: after.earlier, player: after.player, repeated: false };
        }
      }
      throw busy();
    });
  }

  async #commit(posting: Posting, alongside: Decision<Json>['alongside']): Promise<boolean> {
    if (!alongside) return commit(this.db, posting);
    return this.db.transaction(async (tx) => {
      const committed = await commit(tx, posting);
      if (committed) await alongside(tx);
      return committed;
    });
  }

  /** At most three reads: each step below either succeeds or finds that another process has just taken it. */
  async #readEnrolled(account: AccountId, key: string | null): Promise<Reading> {
    const reading = await this.#read(account, key);
    if (reading && reading.player.version > 0) return reading;
    if (reading) {
      await commit(this.db, enrolmentOf(reading.player, this.entropy).posting);
    } else {
      const first = { basedOn: 0, document: this.#firstCatalog, appliedBy: null, appliedAt: this.clock() };
      await this.catalogs.publish({ guildId: account.guildId, ...first });
    }
    return this.#readEnrolled(account, key);
  }

  async #read({ guildId, userId }: AccountId, key: string | null): Promise<Reading | undefined> {
    const snapshot = await readSnapshot(this.db, { guildId, userId }, key);
    if (!snapshot) return undefined;
    const { catalogVersion, catalogDigest, settings } = snapshot.guild;
    const quantities = snapshot.quantities ?? [];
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
