import type { Game } from '../../engine/game/game.ts';
import { ESCROW_PREFIX } from '../../engine/ledger/escrow.ts';
import { holdersOf } from '../../engine/ledger/scan.ts';

/** How many players hold each of some things, and how many hold any. Escrow counts. */
export interface Holders {
  readonly byId: ReadonlyMap<string, number>;
  readonly total: number;
}

export async function countHolders(game: Game, guildId: string, ids: readonly string[]): Promise<Holders> {
  const byId = new Map<string, number>();
  let total = 0;
  for await (const holders of holdersOf(game, guildId, new Set(ids.flatMap((id) => [id, ESCROW_PREFIX + id])))) {
    for (const { held } of holders) {
      const stillHeld = new Set(
        held.filter(([, quantity]) => quantity > 0).map(([asset]) => asset.replace(ESCROW_PREFIX, '')),
      );
      for (const id of stillHeld) byId.set(id, (byId.get(id) ?? 0) + 1);
      if (stillHeld.size > 0) total++;
    }
  }
  return { byId, total };
}
