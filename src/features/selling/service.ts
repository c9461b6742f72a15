import type { Done } from '../../game/action.ts';
import type { Game } from '../../game/game.ts';
import type { Actor } from '../../game/player.ts';
import { outdated } from '../../game/refusals.ts';
import { type Sale, saleOperation, sellBatch, sellItem } from './rules.ts';

// `version` is the account's when the button was drawn. It names the intent, so that a double click sells once.

export interface ShownSale {
  readonly version: number;
  readonly quantity: number;
  readonly seal: string;
  readonly thing: string;
}

export async function sellShown(game: Game, actor: Actor, shown: ShownSale): Promise<Done<Sale>> {
  const { version, quantity, seal, thing } = shown;
  return game.act(actor, {
    kind: saleOperation,
    intent: `at-${version}:${thing}:${quantity}`,
    decide(player) {
      const item = player.catalog.findByRef(thing);
      if (!item) throw outdated();
      return sellItem(player, item, quantity, seal);
    },
  });
}

export async function sellPreviewed(
  game: Game,
  actor: Actor,
  { version, seal, batch }: { version: number; seal: string; batch: string },
): Promise<Done<Sale>> {
  const intent = `batch-at-${version}:${seal}`;
  return game.act(actor, { kind: saleOperation, intent, decide: (player) => sellBatch(player, batch, seal) });
}
