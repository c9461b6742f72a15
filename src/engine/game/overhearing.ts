import { LRUCache } from 'lru-cache';
import type { AccountId } from '../ledger/operation.ts';
import type { Game } from './game.ts';
import type { Server } from './player.ts';

/** All that the game learns of a member's message. */
export interface Heard extends AccountId {
  readonly messageId: string;
}

interface Known<Terms> {
  readonly terms: Promise<Terms | undefined>;
  readonly atMs: number;
  trustedMs: number;
}

/** A server that does not use chat is asked about seldom, so that its talk does not keep the database awake. */
const TRUSTED_MS = { used: 60_000, unused: 900_000 };
const MOST_SERVERS = 10_000;

/** Remembers what each server's catalog and settings say of chat, so that a message costs no query. */
export class ChatTerms<Terms> {
  readonly #game: Game;
  readonly #termsOf: (server: Server) => Terms | undefined;
  readonly #known = new LRUCache<string, Known<Terms>>({ max: MOST_SERVERS });

  /** `termsOf` must not return the catalog, which would then stay in memory. */
  constructor(game: Game, termsOf: (server: Server) => Terms | undefined) {
    this.#game = game;
    this.#termsOf = termsOf;
  }

  /** They may be out of date, so whatever acts on them checks again. A failure is remembered too. */
  of(guildId: string): Promise<Terms | undefined> {
    const atMs = this.#game.clock().getTime();
    const known = this.#known.get(guildId);
    if (known && Math.abs(atMs - known.atMs) < known.trustedMs) return known.terms;
    const terms = this.#game.findServer(guildId).then((server) => {
      const found = server && this.#termsOf(server);
      if (!found) fresh.trustedMs = TRUSTED_MS.unused;
      return found;
    });
    const fresh: Known<Terms> = { terms, atMs, trustedMs: TRUSTED_MS.used };
    this.#known.set(guildId, fresh);
    return terms;
  }

  /** For when they may just have changed. */
  forget(guildId: string): void {
    this.#known.delete(guildId);
  }
}
