import type { Deal } from '../../catalog/model.ts';
import { defineRefusal } from '../../kernel/refusal.ts';

export const noDeals = defineRefusal('no-deals');
export const playedOut = defineRefusal<{ deal: Deal; next: Date }>('deal-played-out');
/** The table or the commitment is no longer the one that the player was shown. */
export const termsChanged = defineRefusal<{ deal: Deal }>('deal-terms-changed');
export const gameMovedOn = defineRefusal<{ game: number }>('deal-moved-on');
