import { costText } from '../../../catalog/amounts/text.ts';
import { withAsides } from '../../../discord/asides.ts';
import { defineCommand } from '../../../discord/command.ts';
import type { Context } from '../../../discord/context.ts';
import type { Feature } from '../../../discord/feature.ts';
import { explain, handle } from '../../../discord/feature.ts';
import { showOperation } from '../../../discord/operation-view.ts';
import type { Suggest } from '../../../discord/options.ts';
import { integerOption, optional, textOption } from '../../../discord/options.ts';
import type { Screen } from '../../../discord/screens/screen.ts';
import { withCard } from '../../../discord/widgets/cards.ts';
import { LINKS } from '../../../discord/widgets/links.ts';
import { notice } from '../../../discord/widgets/notice.ts';
import { heldNote, suggestThings } from '../../../discord/widgets/suggestions.ts';
import { nameOf } from '../../../discord/widgets/things.ts';
import type { Done } from '../../../engine/game/action.ts';
import { canPay } from '../../../engine/game/locks.ts';
import { LIMITS } from '../../../kernel/limits.ts';
import { joined } from '../../../messages/text.ts';
import { playerOf } from '../../player/api.ts';
import {
  type Craftable,
  type Crafted,
  cannotBeCrafted,
  craft,
  craftablesOf,
  craftingChanged,
  craftOffer,
  craftOperation,
  craftShown,
} from '../api.ts';
import { say } from '../messages.ts';
import { craftedScreen, craftRoute, factsOfCraft, offerScreen, pickCraftRoute } from './views.ts';

export { craftButton, craftSelect } from './views.ts';

/** With nothing typed, what the player can pay for comes first, and among that what they lack. */
const suggestItems: Suggest = async (typed, { game, actor }) => {
  const player = await playerOf(game, actor);
  const { catalog, holdings, everHeld } = player;
  const all = craftablesOf(catalog);
  const isLacked = ({ id }: Craftable): boolean => holdings.get(id) === 0;
  const affordable = typed.trim() === '' ? all.filter((item) => canPay(player, item.craft)) : [];
  const among = typed.trim() === '' ? new Set([...affordable.filter(isLacked), ...all.filter(isLacked), ...all]) : all;
  return suggestThings(catalog, typed, among, (item) =>
    joined([costText(catalog, item.craft), everHeld.has(item.id) ? heldNote(player, item) : say.isNew()], ' · '),
  );
};

function showCrafted(context: Context, { operation, player, repeated }: Done<Crafted>): Promise<Screen> {
  const { playerName, locale } = context;
  const screen = craftedScreen(operation, { player, playerName, locale, page: 0 }, repeated);
  const told = withAsides(screen, context.overview.asides, { operation, player });
  return withCard(context, told, player.catalog, player.catalog.get(operation.outcome.item));
}

export const feature: Feature = {
  commands: [
    defineCommand({
      name: 'craft',
      description: say.command(),
      help: {
        topic: 'things',
        isOfUse: ({ catalog }) => catalog.current.items.some(({ craft }) => craft !== undefined),
      },
      options: {
        item: textOption(say.itemOption(), suggestItems),
        quantity: optional(integerOption(say.quantityOption(), 1, LIMITS.holding)),
      },
      run: async (context, { item, quantity = 1 }) =>
        showCrafted(context, await craft(context.game, context.actor, { item: { typed: item }, quantity })),
    }),
  ],
  handlers: [
    handle(craftRoute, async (context, shown) =>
      showCrafted(context, await craftShown(context.game, context.actor, shown)),
    ),
    handle(pickCraftRoute, async ({ game, actor }, _args, { picked }) => {
      const { player, item } = await craftOffer(game, actor, { thing: picked });
      return offerScreen(player, item);
    }),
  ],
  explanations: [
    explain(cannotBeCrafted, ({ thing, catalog }) => {
      if (craftablesOf(catalog).length === 0) return notice(say.nothingToCraft(), LINKS.shop);
      return notice((thing.retired ? say.retired : say.cannotBeCrafted)({ thing: nameOf(thing) }), LINKS.collection);
    }),
    explain(craftingChanged, ({ thing, player }) => offerScreen(player, thing, say.costChanged())),
  ],
  operationViews: [
    showOperation(craftOperation, {
      emoji: '🛠️',
      inStats: say.inStats(),
      summary: ({ outcome }, { catalog }) => say.summary(factsOfCraft(catalog, outcome)),
      details: craftedScreen,
    }),
  ],
};
