import type { Catalog } from '../../catalog/catalog.ts';
import type { Game } from '../../engine/game/game.ts';
import type { Actor } from '../../engine/game/player.ts';

export { type Change, type Edit, edited, type Place, valueIn } from './edit.ts';
export { applyEdit, type ProposedEdit, proposeEdit } from './proposal.ts';
export { proposeBox, proposeItem, proposeRemoval, type Removable, removablesOf, storePicture } from './quick.ts';
export { type EditErrors, invalidEdit } from './refusals.ts';

/** For suggestions. */
export async function liveCatalog(game: Game, { guildId }: Actor): Promise<Catalog> {
  return (await game.server(guildId)).catalog;
}

export { readOdds } from './plans/odds.ts';
export { removalPlan } from './plans/removal.ts';
