import { createHash } from 'node:crypto';
import type { Catalog } from '../../catalog/catalog.ts';
import type { Product } from '../../catalog/sale.ts';
import { withoutOrigin } from '../../engine/game/erasure.ts';
import type { Game } from '../../engine/game/game.ts';
import type { Actor } from '../../engine/game/player.ts';
import { holdServer } from '../../engine/servers/purge.ts';
import { recordAdminAction } from '../admin/api.ts';
import { leadingProducts } from '../shop/api.ts';

/** What a panel shows. It is the same for everyone. */
export interface Display {
  readonly catalog: Catalog;
  readonly products: readonly Product[];
  /** Changes with the catalog, and as things come on sale or go. */
  readonly edition: string;
}

export async function displayOf(game: Game, { guildId }: Actor): Promise<Display> {
  const server = await game.server(guildId);
  const products = leadingProducts(server);
  const shown = JSON.stringify([server.catalogVersion, products.map(({ id }) => id)]);
  return {
    catalog: server.catalog,
    products,
    edition: createHash('sha256').update(shown).digest('base64url').slice(0, 8),
  };
}

/** A panel needs nothing stored. This is only for the admin log. */
export async function recordPanel(game: Game, admin: Actor, channel: string): Promise<void> {
  await game.db.transaction(async (tx) => {
    if (await holdServer(tx, admin.guildId))
      await recordAdminAction(game, tx, admin, { kind: 'panel', channel }, game.clock());
  });
}

/** The erasure of a player keeps their daily, which is all that a panel can pay. */
export function visitorOf(actor: Actor): Actor {
  return withoutOrigin(actor);
}
