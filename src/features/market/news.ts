import { LRUCache } from 'lru-cache';
import type { Game } from '../../engine/game/game.ts';
import type { Actor, Player } from '../../engine/game/player.ts';
import { outdated } from '../../engine/game/refusals.ts';
import { defineStored } from '../../engine/game/stored.ts';
import { accountKey, defineOperation } from '../../engine/ledger/operation.ts';
import type { JsonObject } from '../../kernel/json.ts';
import { Refusal } from '../../kernel/refusal.ts';
import type { Dealing, Ended } from './orders.ts';

/** What happened to an order while its owner was away. */
export type Tiding = { readonly filled: Dealing } | { readonly ended: Ended };

export interface Untold {
  readonly player: Player;
  /** Oldest first. */
  readonly latest: readonly Tiding[];
  readonly earlier: number;
  /** For `markTold`. */
  readonly through: number;
}

/** Both counts only go up, so news that comes while other news is being told is not lost. */
type News = { readonly count: number; readonly told: number; readonly latest: readonly Tiding[] };

const MOST_KEPT = 5;
const storedNews = defineStored<News>('marketNews', { count: 0, told: 0, latest: [] });
const toldOperation = defineOperation<null>('market-news', 'none');

/** Only a hint, from the reads that play makes anyway. It spares everyone else a query. */
const awaited = new LRUCache<string, true>({ max: 10_000 });

export function withNews(player: Player, tidings: readonly Tiding[]): JsonObject {
  const { count, told, latest } = storedNews.read(player.state);
  return storedNews.write({ count: count + tidings.length, told, latest: [...latest, ...tidings].slice(-MOST_KEPT) });
}

export function noticeNews(player: Player): void {
  const { count, told } = storedNews.read(player.state);
  if (count > told) awaited.set(accountKey(player), true);
}

export async function untoldNews(game: Game, actor: Actor): Promise<Untold | undefined> {
  if (!awaited.has(accountKey(actor))) return undefined;
  const player = await game.findPlayer(actor);
  const { count, told, latest } = storedNews.read(player?.state ?? {});
  if (player && count > told) return { player, latest, earlier: count - told - latest.length, through: count };
  awaited.delete(accountKey(actor));
  return undefined;
}

export async function markTold(game: Game, actor: Actor, through: number): Promise<void> {
  await game
    .act(
      { ...actor, originId: actor.requestId },
      {
        kind: toldOperation,
        intent: String(through),
        decide({ state }) {
          const news = storedNews.read(state);
          const told = Math.min(news.count, Math.max(news.told, through));
          const latest = news.latest.slice(Math.max(0, news.latest.length - (news.count - told)));
          return { state: storedNews.write({ ...news, told, latest }), outcome: null };
        },
      },
    )
    .catch((error: unknown) => {
      // An erasure since the answer has taken the news with it.
      if (!(error instanceof Refusal && error.code === outdated.code)) throw error;
    });
  awaited.delete(accountKey(actor));
}
