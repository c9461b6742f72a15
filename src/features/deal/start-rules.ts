import { createHash } from 'node:crypto';
import { refOf } from '../../catalog/catalog.ts';
import type { Deal } from '../../catalog/model.ts';
import type { Decision } from '../../engine/game/action.ts';
import { findNamed, type Pointer } from '../../engine/game/lookup.ts';
import { type Player, timeZoneSetting, today } from '../../engine/game/player.ts';
import { outdated } from '../../engine/game/refusals.ts';
import { requireUnpaused } from '../../engine/game/self-limits.ts';
import { movementsOf } from '../../engine/ledger/movements.ts';
import { Bundle } from '../../kernel/bundle.ts';
import { type Day, latestBelievableDay, startOfDay } from '../../kernel/calendar.ts';
import { commitmentOf } from '../../kernel/random/commitment.ts';
import { defineRefusal } from '../../kernel/refusal.ts';
import { replay } from '../../rules/deals/machine.ts';
import { largestPayout } from '../../rules/deals/table.ts';
import { gameMovedOn } from './play-rules.ts';
import { type DealStart, storedLiveGame, storedNextSecret, storedPlayed } from './state.ts';

export const noDeals = defineRefusal('no-deals');
export const playedOut = defineRefusal<{ deal: Deal; next: Date }>('deal-played-out');
/** The table or the commitment is no longer the one that the player was shown. */
export const termsChanged = defineRefusal<{ deal: Deal }>('deal-terms-changed');

/** What a player is shown before choosing a case. */
export interface Terms {
  readonly deal: Deal;
  readonly commitment: string;
  /** Stands for the commitment, table and fee in a button, so that a game starts only on the terms shown. */
  readonly fingerprint: string;
}

export function termsOf(deal: Deal, secret: string): Terms {
  const commitment = commitmentOf(secret);
  const shown = JSON.stringify([commitment, deal.table, deal.fee]);
  return { deal, commitment, fingerprint: createHash('sha256').update(shown).digest('base64url').slice(0, 16) };
}

export function playedToday(player: Player): { day: Day; games: Bundle } {
  const played = storedPlayed.read(player.state);
  const day = today(player);
  // Not "the same day": moving the server's time zone west must not give a day's games twice.
  const isRunning = played && played.day >= day && played.day <= latestBelievableDay(player.now);
  return isRunning ? { ...played, games: new Bundle(played.games) } : { day, games: Bundle.EMPTY };
}

/** Infinite at a table with no `perDay`. */
export function gamesLeft(player: Player, deal: Deal): number {
  return Math.max(0, (deal.perDay ?? Number.POSITIVE_INFINITY) - playedToday(player).games.get(deal.id));
}

function requireGameLeft(player: Player, deal: Deal): void {
  if (gamesLeft(player, deal) > 0) return;
  throw playedOut({ deal, next: startOfDay(playedToday(player).day + 1, timeZoneSetting.read(player.settings)) });
}

/** The first table at which the player can start a game now, or else the first. */
function defaultDeal(player: Player): Deal {
  const { deals } = player.catalog.current;
  const open = deals.filter((deal) => gamesLeft(player, deal) > 0);
  return open.find(({ fee }) => player.holdings.covers(fee)) ?? open[0] ?? (deals[0] as Deal);
}

function dealAt({ catalog }: Player, ref: string): Deal | undefined {
  return catalog.current.deals.find(({ id }) => refOf(id) === ref);
}

/** A table at which the player may start a game. A ref to one that has left the catalog gives the default. */
export function chooseDeal(player: Player, table?: Pointer): Deal {
  const { deals } = player.catalog.current;
  if (deals.length === 0) throw noDeals();
  requireUnpaused(player);
  const chosen = table && ('ref' in table ? dealAt(player, table.ref) : findNamed(table.typed, deals, 'table'));
  const deal = chosen ?? defaultDeal(player);
  requireGameLeft(player, deal);
  return deal;
}

export interface FirstChoice {
  /** The `refOf` its id. */
  readonly table: string;
  readonly fingerprint: string;
  readonly own: number;
}

/** Plays the secret already committed to, and commits to `freshSecret` for the game after. */
export function startGame(player: Player, pick: FirstChoice, freshSecret: string): Decision<DealStart> {
  const live = storedLiveGame.read(player.state);
  if (live) throw gameMovedOn({ game: live.game });
  const deal = dealAt(player, pick.table);
  if (!deal) throw outdated();
  requireGameLeft(player, deal);
  const secret = storedNextSecret.read(player.state);
  if (secret === null || termsOf(deal, secret).fingerprint !== pick.fingerprint) throw termsChanged({ deal });

  const { table } = deal;
  const play = { table, secret, moves: [pick.own] };
  if (!replay(play)) throw outdated();
  // Refuses a fee that cannot be paid, and a game whose best prize could not be held.
  movementsOf(player.holdings, deal.fee, Bundle.of(table.currency, largestPayout(table)));

  const fee = deal.fee.toJSON();
  const { day, games } = playedToday(player);
  return {
    cost: deal.fee,
    state: {
      ...storedLiveGame.write({ ...play, game: player.version + 1, fee }),
      ...storedNextSecret.write(freshSecret),
      ...storedPlayed.write({ day, games: games.plus(Bundle.of(deal.id, 1)).toJSON() }),
    },
    outcome: { table: deal.id, name: deal.name, fee, commitment: commitmentOf(secret) },
  };
}
