import type { Done } from '../../engine/game/action.ts';
import type { Game } from '../../engine/game/game.ts';
import type { Actor } from '../../engine/game/player.ts';
import { outdated } from '../../engine/game/refusals.ts';
import { type Sale, saleOperation, sellBatch, sellItem } from './rules.ts';

// `version` is the account's when the button was drawn. It names the intent, so that a double click sells once.

export interface ShownSale {
  readonly version: number;
  readonly quantity: number;
  readonly fingerprint: string;
  readonly thing: string;
}

export async function sellShown(game: Game, actor: Actor, shown: ShownSale): Promise<Done<Sale>> {
  const { version, quantity, fingerprint, thing } = shown;
  return game.act(actor, {
    kind: saleOperation,
    intent: `at-${version}:${thing}:${quantity}`,
    decide(player) {
      const item = player.catalog.findByRef(thing);
      if (!item) throw outdated();
      return sellItem(player, item, quantity, fingerprint);
    },
  });
}

export async function sellPreviewed(
  game: Game,
  actor: Actor,
  { version, fingerprint, batch }: { version: number; fingerprint: string; batch: string },
): Promise<Done<Sale>> {
  const intent = `batch-at-${version}:${fingerprint}`;
  return game.act(actor, { kind: saleOperation, intent, decide: (player) => sellBatch(player, batch, fingerprint) });
}
