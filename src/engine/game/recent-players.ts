import { LRUCache } from 'lru-cache';
import type { Catalog } from '../../catalog/catalog.ts';
import { cachedFor } from '../../kernel/lazy.ts';
import { type AccountId, accountKey } from '../ledger/operation.ts';
import type { Player } from './player.ts';

/** A kept player must not hold on to a catalog that the store has dropped. */
type Kept = Omit<Player, 'catalog'> & { readonly catalog: WeakRef<Catalog> };

const weakly = cachedFor((catalog: Catalog) => new WeakRef(catalog));

/** About 8 MB. The rest of a player takes the room of 30 holdings. */
const MOST_HOLDINGS = 120_000;
const HOLDINGS_A_PLAYER = 30;

/**
 * Players as their last action left them, so that their next needs no read. Another process may have changed one
 * since: nothing but a commit, which checks, may rest on what is kept here.
 */
export class RecentPlayers {
  readonly #players = new LRUCache<string, Kept>({
    maxSize: MOST_HOLDINGS,
    sizeCalculation: ({ everHeld }) => everHeld.size + HOLDINGS_A_PLAYER,
  });

  keep(player: Player): void {
    this.#players.set(accountKey(player), { ...player, catalog: weakly(player.catalog) });
  }

  /** Forgets what it returns, so that an attempt that fails on it is followed by a read. */
  take(account: AccountId, now: Date): Player | undefined {
    const key = accountKey(account);
    const kept = this.#players.peek(key);
    this.#players.delete(key);
    const catalog = kept?.catalog.deref();
    return kept && catalog && { ...kept, catalog, now };
  }
}
