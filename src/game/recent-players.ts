import { LRUCache } from 'lru-cache';
import { type AccountId, accountKey } from '../ledger/operation.ts';
import type { Player } from './player.ts';
import type { Snapshot } from './snapshot.ts';

/** About 12 MB. The rest of a player takes the room of 30 holdings. */
const MOST_HOLDINGS = 120_000;
const HOLDINGS_A_PLAYER = 30;

/**
 * Players as their last action left them, so that their next needs no read. Another process may have changed one
 * since: nothing but a commit, which checks, may rest on what is kept here.
 */
export class RecentPlayers {
  // Snapshots, as a `Player` would keep its catalog in memory.
  readonly #snapshots = new LRUCache<string, Snapshot>({
    maxSize: MOST_HOLDINGS,
    sizeCalculation: ({ everHeld }) => everHeld.size + HOLDINGS_A_PLAYER,
  });

  keep(player: Player, guild: Snapshot['guild']): void {
    const { version, holdings, everHeld, state } = player;
    this.#snapshots.set(accountKey(player), { guild, version, holdings, everHeld, state, earlier: null });
  }

  /** Forgets what it returns, so that an attempt that fails on it is followed by a read. */
  take(account: AccountId): Snapshot | undefined {
    const key = accountKey(account);
    const snapshot = this.#snapshots.peek(key);
    this.#snapshots.delete(key);
    return snapshot;
  }
}
