import { createHash } from 'node:crypto';
import { refOf } from '../../catalog/catalog.ts';
import type { Deal } from '../../catalog/model.ts';
import { Bundle } from '../../core/bundle.ts';
import { type Day, startOfDay } from '../../core/calendar.ts';
import { replay } from '../../deals/machine.ts';
import { largestPayout } from '../../deals/table.ts';
import type { Decision } from '../../game/action.ts';
import { type Player, timeZoneSetting, today } from '../../game/player.ts';
import { outdated } from '../../game/refusals.ts';
import { movementsOf } from '../../ledger/movements.ts';
import { commitmentOf } from '../../random/commitment.ts';
import { gameMovedOn, noDeals, playedOut, termsChanged } from './refusals.ts';
import { type DealStart, liveGameSlice, nextSecretSlice, playedSlice } from './state.ts';

/** What a player is shown before choosing a case. */
export interface Terms {
  readonly deal: Deal;
  readonly commitment: string;
  /** Stands for the commitment, table and fee in a button, so that a game starts only on the terms shown. */
  readonly seal: string;
}

export function termsOf(deal: Deal, secret: string): Terms {
  const commitment = commitmentOf(secret);
  const shown = JSON.stringify([commitment, deal.table, deal.fee]);
  return { deal, commitment, seal: createHash('sha256').update(shown).digest('base64url').slice(0, 16) };
}

export function playedToday(player: Player): { day: Day; games: Bundle } {
  const played = playedSlice.read(player.state);
  const day = today(player);
  // Not "the same day": moving the server's time zone west must not give a day's games twice.
  return played && played.day >= day ? { ...played, games: new Bundle(played.games) } : { day, games: Bundle.EMPTY };
}

/** Infinite at a table with no `perDay`. */
export function gamesLeft(player: Player, deal: Deal): number {
  return Math.max(0, (deal.perDay ?? Number.POSITIVE_INFINITY) - playedToday(player).games.get(deal.id));
}

export function requireGameLeft(player: Player, deal: Deal): void {
  if (gamesLeft(player, deal) > 0) return;
  throw playedOut({ deal, next: startOfDay(playedToday(player).day + 1, timeZoneSetting.read(player.settings)) });
}

/** The first table at which the player can start a game now, or else the first. */
export function defaultDeal(player: Player): Deal {
  const { deals } = player.catalog.current;
  const open = deals.filter((deal) => gamesLeft(player, deal) > 0);
  const deal = open.find(({ fee }) => player.holdings.covers(fee)) ?? open[0] ?? deals[0];
  if (!deal) throw noDeals();
  return deal;
}

export function dealAt({ catalog }: Player, ref: string): Deal | undefined {
  return catalog.current.deals.find(({ id }) => refOf(id) === ref);
}

export interface FirstChoice {
  readonly table: string;
  readonly seal: string;
  readonly own: number;
}

/** Plays the secret already committed to, and commits to `freshSecret` for the game after. */
export function startGame(player: Player, pick: FirstChoice, freshSecret: string): Decision<DealStart> {
  const live = liveGameSlice.read(player.state);
  if (live) throw gameMovedOn({ game: live.game });
  const deal = dealAt(player, pick.table);
  if (!deal) throw outdated();
  requireGameLeft(player, deal);
  const secret = nextSecretSlice.read(player.state);
  if (secret === null || termsOf(deal, secret).seal !== pick.seal) throw termsChanged({ deal });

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
      ...liveGameSlice.write({ ...play, game: player.version + 1, fee }),
      ...nextSecretSlice.write(freshSecret),
      ...playedSlice.write({ day, games: games.plus(Bundle.of(deal.id, 1)).toJSON() }),
    },
    outcome: { table: deal.id, name: deal.name, fee, commitment: commitmentOf(secret) },
  };
}
