import type { Game } from '../../engine/game/game.ts';
import { outdated } from '../../engine/game/refusals.ts';
import { commitmentOf } from '../../kernel/random/commitment.ts';
import { winningTicket } from '../../rules/drops/spawn.ts';
import type { SpawnProof } from '../../rules/proofs/format.ts';
import { slotted, writeRecipe } from '../../rules/proofs/tables.ts';
import { type SpawnId, spawnRecipe } from './rules.ts';
import { findSpawn } from './store.ts';

/** Only for one that has been won, as it gives away the secret. */
export async function proveSpawn(game: Game, id: SpawnId): Promise<SpawnProof> {
  const spawn = await findSpawn(game.db, id);
  if (!spawn?.tickets?.length) throw outdated();
  const { guildId, box, catalogVersion, secret, drops, tickets } = spawn;
  const catalog = await game.catalogs.loadVersion(guildId, catalogVersion);
  return game.turns.oneAtATime(guildId, async () => ({
    format: 2,
    spawn: spawn.id,
    guild: guildId,
    commitment: commitmentOf(secret),
    secret,
    results: Object.fromEntries(drops),
    winner: winningTicket(secret, tickets),
    tickets,
    table: slotted(writeRecipe({ box, catalogVersion }, spawnRecipe(catalog, box))),
  }));
}
