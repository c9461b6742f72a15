import { refOf } from '../../catalog/catalog.ts';
import type { Thing } from '../../catalog/model.ts';
import { explain, type Feature, handle } from '../../discord/feature.ts';
import { showOperation } from '../../discord/operation-view.ts';
import { defineRoute } from '../../discord/screens/route.ts';
import type { Button, Screen } from '../../discord/screens/screen.ts';
import { bundleText } from '../../discord/widgets/amounts.ts';
import { slotsText } from '../../discord/widgets/facts.ts';
import { cardButton, LINKS } from '../../discord/widgets/links.ts';
import { COLORS, warning } from '../../discord/widgets/notice.ts';
import type { Done } from '../../engine/game/action.ts';
import { locksOf } from '../../engine/game/locks.ts';
import type { Player } from '../../engine/game/player.ts';
import { Bundle } from '../../kernel/bundle.ts';
import { lines, smallPrint, type Text } from '../../messages/text.ts';
import { playerOf } from '../player/api.ts';
import { canDiscard, type Discard, discard, discardOperation, previewDiscard, stackChanged } from './api.ts';
import { say } from './messages.ts';

const askDiscardRoute = defineRoute('discard-ask', { thing: 'text' });
const discardRoute = defineRoute(
  'discard',
  { version: 'number', quantity: 'number', thing: 'text' },
  { commits: true },
);

export function discardButton(player: Player, thing: Thing): Button | false {
  return (
    canDiscard(player, thing) && {
      target: askDiscardRoute.to({ thing: refOf(thing.id) }),
      label: say.discard(),
      emoji: '🗑️',
      disabled: locksOf(player).has(thing.id),
    }
  );
}

function confirmationScreen(player: Player, thing: Thing, note?: Text): Screen {
  const { catalog, holdings, version } = player;
  const quantity = holdings.get(thing.id);
  const description = lines(
    warning(note),
    say.wouldDiscard({ goods: bundleText(catalog, Bundle.of(thing.id, quantity)) }),
    catalog.current.slots !== undefined && say.freesSlot(),
    smallPrint(say.hint()),
  );
  return {
    embeds: [{ title: say.previewTitle(), description, color: COLORS.caution }],
    rows: [
      [
        {
          target: discardRoute.to({ version, quantity, thing: refOf(thing.id) }),
          label: say.confirm(),
          style: 'danger',
        },
        { target: cardButton(thing).target, label: say.cancel() },
      ],
    ],
  };
}

function discardedScreen({ operation, player }: Done<Discard>): Screen {
  const description = lines(
    say.discarded({ goods: bundleText(player.catalog, operation.outcome.discarded) }),
    slotsText(player),
  );
  return {
    embeds: [{ title: say.discardedTitle(), description, color: COLORS.success }],
    rows: [[LINKS.inventory, LINKS.shop]],
  };
}

/** The way out for an item that cannot be sold, which would otherwise hold its slot for good. */
export const feature: Feature = {
  handlers: [
    handle(askDiscardRoute, async ({ game, actor }, args) => {
      const { player, thing } = await previewDiscard(game, actor, { item: { ref: args.thing } });
      return confirmationScreen(player, thing);
    }),
    handle(discardRoute, async ({ game, actor }, shown) => discardedScreen(await discard(game, actor, shown))),
  ],
  explanations: [
    explain(stackChanged, async ({ thing }, { game, actor }) => ({
      ...confirmationScreen(await playerOf(game, actor), thing, say.stackChanged()),
      placement: 'in-place',
    })),
  ],
  operationViews: [
    showOperation(discardOperation, {
      emoji: '🗑️',
      summary: ({ outcome }, { catalog }) => say.summary({ goods: bundleText(catalog, outcome.discarded) }),
    }),
  ],
};
