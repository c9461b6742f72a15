import { LRUCache } from 'lru-cache';
import { defineCommand } from '../../../discord/command.ts';
import type { Context } from '../../../discord/context.ts';
import { type Feature, handle, perform } from '../../../discord/feature.ts';
import { showOperation } from '../../../discord/operation-view.ts';
import { integerOption, optional, type Suggest, textOption } from '../../../discord/options.ts';
import type { Screen } from '../../../discord/screens/screen.ts';
import { bundleText } from '../../../discord/widgets/amounts.ts';
import { useRoute } from '../../../discord/widgets/links.ts';
import { heldNote, suggestThings } from '../../../discord/widgets/suggestions.ts';
import { accountKey } from '../../../engine/ledger/operation.ts';
import { playerOf } from '../../player/api.ts';
import {
  advanceGrant,
  grantTask,
  isConsumable,
  MOST_USED,
  restoreRoles,
  returnOperation,
  type UseRequest,
  useItem,
  useOperation,
} from '../api.ts';
import { say } from '../messages.ts';
import { explanations } from './explanations.ts';
import { discordRoles } from './roles.ts';
import { pastUseScreen, usedScreen, useSummary } from './views.ts';

export { discordRoles } from './roles.ts';
export { obstacleText } from './views.ts';

async function use(context: Context, request: UseRequest): Promise<Screen> {
  return usedScreen(await useItem(context.game, context.actor, request, discordRoles(context)));
}

const suggestHeld: Suggest = async (typed, { game, actor }) => {
  const player = await playerOf(game, actor);
  const held = player.holdings.ids.map((id) => player.catalog.get(id)).filter(isConsumable);
  return suggestThings(player.catalog, typed, held, (item) => heldNote(player, item));
};

/** When each member whose roles have been looked at had joined. */
const greeted = new LRUCache<string, number>({ max: 10_000 });

async function greet(context: Context): Promise<void> {
  const { game, actor, joinedAt } = context;
  const key = accountKey(actor);
  if (!joinedAt || greeted.get(key) === joinedAt.getTime()) return;
  greeted.set(key, joinedAt.getTime());
  await restoreRoles(game, actor, joinedAt, discordRoles(context)).catch((error: unknown) => {
    greeted.delete(key);
    throw error;
  });
}

export const feature: Feature = {
  greet,
  commands: [
    defineCommand({
      name: 'use',
      description: say.useCommand(),
      help: { topic: 'things', isOfUse: ({ catalog }) => catalog.current.items.some(({ use }) => use !== undefined) },
      options: {
        item: textOption(say.itemOption(), suggestHeld),
        quantity: optional(integerOption(say.quantityOption(), 1, MOST_USED)),
      },
      run: (context, { item, quantity = 1 }) => use(context, { item: { typed: item }, quantity }),
    }),
  ],
  handlers: [
    handle(useRoute, (context, { thing, quantity, after }) => use(context, { item: { ref: thing }, quantity, after })),
  ],
  explanations,
  operationViews: [
    showOperation(useOperation, { emoji: '🧪', inStats: say.inStats(), summary: useSummary, details: pastUseScreen }),
    showOperation(returnOperation, {
      emoji: '↩️',
      summary: ({ outcome }, { catalog }) => say.gotBack({ items: bundleText(catalog, outcome.items) }),
    }),
  ],
  performers: [
    perform(grantTask, async ({ guildId, payload, attempts }, services) => {
      const { progress } = await advanceGrant(services.game, discordRoles(services), { guildId, ...payload }, attempts);
      return progress;
    }),
  ],
};
