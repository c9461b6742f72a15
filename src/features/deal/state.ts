import type { BundleJson } from '../../core/bundle.ts';
import type { Day } from '../../core/calendar.ts';
import type { Move, Play } from '../../deals/machine.ts';
import type { DealRecord } from '../../deals/record.ts';
import { defineSlice } from '../../game/slice.ts';
import { defineOperation } from '../../ledger/operation.ts';

/** `game` is the number of the operation that started it. */
export type LiveGame = Play & { readonly game: number; readonly fee: BundleJson };

/** Being one slice is what makes it one live game for each player. */
export const liveGameSlice = defineSlice<LiveGame | null>('dealGame', null);

/** The secret of the player's next game. Only starting that game replaces it, so looking again rolls nothing. */
export const nextSecretSlice = defineSlice<string | null>('dealSecret', null);

/** Games started on one day, by table. Kept apart from the games, so that erasing those gives none back. */
export const playedSlice = defineSlice<{ readonly day: Day; readonly games: BundleJson } | null>('dealsPlayed', null);

export type DealStart = {
  readonly table: string;
  readonly name: string;
  readonly fee: BundleJson;
  readonly commitment: string;
};

export type DealEnd = DealRecord & { readonly fee: BundleJson };

// Outcomes reach history and exports, so only the last of these holds the secret or the board.
export const dealSecretOperation = defineOperation<null>('deal-secret', 'none');
export const dealStartOperation = defineOperation<DealStart>('deal-start', 'wager');
export const dealMoveOperation = defineOperation<{ readonly game: number; readonly move: Move }>('deal-move', 'none');
export const dealEndOperation = defineOperation<DealEnd>('deal-end', 'payout');
