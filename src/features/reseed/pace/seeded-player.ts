import { createHash } from 'node:crypto';
import type { Catalog } from '../../../catalog/catalog.ts';
import { type Decision, planOf } from '../../../engine/game/action.ts';
import { enrolmentOf } from '../../../engine/game/enrolment.ts';
import type { Actor, Player } from '../../../engine/game/player.ts';
import type { OperationKind } from '../../../engine/ledger/operation.ts';
import { Bundle } from '../../../kernel/bundle.ts';
import { DAY_MS, laterBy } from '../../../kernel/calendar.ts';
import type { Json } from '../../../kernel/json.ts';
import { Refusal } from '../../../kernel/refusal.ts';
import { advanceQuests } from '../../quests/api.ts';

const WORK_OF_AN_ACTION = 100;

/** A player who exists only in memory. Each decision goes through the same plan as a real one, and is never committed. */
export class SeededPlayer {
  player: Player;
  /** The items ever held, in the order found. */
  readonly found: string[] = [];
  /** Counted, in about microseconds, and not timed, so that every machine gives the same figures. */
  work = 0;

  constructor(catalog: Catalog, seed: number, now: Date) {
    this.player = {
      guildId: '0',
      userId: String(seed),
      guildStamp: '',
      catalog,
      catalogVersion: 1,
      settings: {},
      now,
      version: 0,
      stamp: 0,
      holdings: Bundle.EMPTY,
      escrow: Bundle.EMPTY,
      everHeld: new Set(),
      state: {},
    };
    const entropy = (outputLength: number): Buffer =>
      createHash('shake256', { outputLength }).update(String(seed)).digest();
    const { player } = enrolmentOf(this.player, entropy).done;
    this.#become(player, player.holdings);
  }

  get actor(): Actor {
    const { guildId, userId, version } = this.player;
    return { guildId, userId, roleIds: [], requestId: String(version) };
  }

  /** False when the rules refuse. */
  act<Outcome extends Json>(kind: OperationKind<Outcome>, decide: (player: Player) => Decision<Outcome>): boolean {
    this.work += WORK_OF_AN_ACTION + this.player.everHeld.size;
    try {
      const decision = decide(this.player);
      this.#become(planOf(this.player, kind, '', decision, [advanceQuests]).done.player, decision.gain);
      return true;
    } catch (error) {
      if (error instanceof Refusal) return false;
      throw error;
    }
  }

  sleep(): void {
    this.player = { ...this.player, now: laterBy(this.player.now, DAY_MS) };
  }

  #become(after: Player, gain = Bundle.EMPTY): void {
    const { catalog, everHeld } = this.player;
    for (const id of gain.ids) if (!everHeld.has(id) && catalog.get(id).kind === 'item') this.found.push(id);
    this.player = after;
  }
}
