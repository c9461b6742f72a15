import { explain, type Feature, handle } from '../../../discord/feature.ts';
import { bundleText } from '../../../discord/legacy/amounts.ts';
import { showOperation } from '../../../discord/operation-view.ts';
import { thingAt } from '../../../engine/game/lookup.ts';
import { outdated } from '../../../engine/game/refusals.ts';
import { canDiscard, discardOperation, discardStack, stackChanged } from '../rules.ts';
import { askDiscardRoute, discardRoute } from './routes.ts';
import { confirmationScreen, discardedScreen } from './views.ts';

export { discardButton } from './views.ts';

/** The way out for an item that cannot be sold, which would otherwise hold its slot for good. */
export const feature: Feature = {
  handlers: [
    handle(askDiscardRoute, async ({ game, actor }, args) => {
      const player = await game.player(actor);
      const thing = thingAt(player.catalog, args.thing);
      if (!canDiscard(player, thing)) throw outdated();
      return confirmationScreen(player, thing);
    }),
    handle(discardRoute, async ({ game, actor }, { version, quantity, thing }) => {
      const done = await game.act(actor, {
        kind: discardOperation,
        intent: `at-${version}:${thing}`,
        decide: (player) => discardStack(player, thingAt(player.catalog, thing), quantity),
      });
      return discardedScreen(done);
    }),
  ],
  explanations: [
    explain(stackChanged, async ({ thing }, { game, actor }) => ({
      ...confirmationScreen(await game.player(actor), thing, 'You hold a different number now, so nothing was lost.'),
      placement: 'in-place',
    })),
  ],
  operationViews: [
    showOperation(discardOperation, {
      emoji: '🗑️',
      summary: ({ outcome }, { catalog }) => `Discarded ${bundleText(catalog, outcome.discarded)}`,
    }),
  ],
};
