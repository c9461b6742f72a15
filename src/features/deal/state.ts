import { defineStored } from '../../engine/game/stored.ts';
import { defineOperation } from '../../engine/ledger/operation.ts';
import type { BundleJson } from '../../kernel/bundle.ts';
import type { Day } from '../../kernel/calendar.ts';
import type { Move, Play } from '../../rules/deals/machine.ts';
import type { DealRecord } from '../../rules/deals/record.ts';

/** `game` is the number of the operation that started it. */
export type LiveGame = Play & { readonly game: number; readonly fee: BundleJson };

/** Being one value of the account is what makes it one live game for each player. */
export const storedLiveGame = defineStored<LiveGame | null>('dealGame', null);

/** The secret of the player's next game. Only starting that game replaces it, so looking again rolls nothing. */
export const storedNextSecret = defineStored<string | null>('dealSecret', null);

/** Games started on one day, by table. Kept apart from the games, so that erasing those gives none back. */
export const storedPlayed = defineStored<{ readonly day: Day; readonly games: BundleJson } | null>('dealsPlayed', null);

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
