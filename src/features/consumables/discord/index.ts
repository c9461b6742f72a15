import { defineCommand } from '../../../discord/command.ts';
import type { Context } from '../../../discord/context.ts';
import { type Feature, handle } from '../../../discord/feature.ts';
import { bundleText } from '../../../discord/legacy/amounts.ts';
import { grouped } from '../../../discord/legacy/text.ts';
import { showOperation } from '../../../discord/operation-view.ts';
import { integerOption, optional, type Suggest, textOption } from '../../../discord/options.ts';
import type { Screen } from '../../../discord/screens/screen.ts';
import { useRoute } from '../../../discord/widgets/links.ts';
import { suggestNamed } from '../../../discord/widgets/suggestions.ts';
import { findNamed, thingAt } from '../../../engine/game/lookup.ts';
import { attemptDueGrants } from '../grant-service.ts';
import { isConsumable, MOST_USED, returnOperation, useOperation } from '../rules.ts';
import { type UseRequest, useItem } from '../service.ts';
import { discordRoles } from './discord-roles.ts';
import { explanations } from './explanations.ts';
import { pastUseScreen, usedScreen, useSummary } from './views.ts';

async function use(context: Context, request: UseRequest): Promise<Screen> {
  return usedScreen(await useItem(context.game, discordRoles(context), context.actor, request));
}

const suggestHeld: Suggest = async (typed, { game, actor }) => {
  const { catalog, holdings } = await game.player(actor);
  const held = holdings.ids.map((id) => catalog.get(id)).filter(isConsumable);
  return suggestNamed(typed, held, ({ id }) => `you have ${grouped(holdings.get(id))}`);
};

export const feature: Feature = {
  commands: [
    defineCommand({
      name: 'use',
      description: 'Use a consumable',
      options: {
        item: textOption('What to use', suggestHeld),
        quantity: optional(integerOption('How many (default: 1)', 1, MOST_USED)),
      },
      run: (context, { item, quantity = 1 }) =>
        use(context, { quantity, find: ({ catalog }) => findNamed(item, catalog.things, 'item') }),
    }),
  ],
  handlers: [
    handle(useRoute, (context, { thing, quantity, after }) =>
      use(context, {
        quantity,
        intent: `${after}:${quantity}:${thing}`,
        find: ({ catalog }) => thingAt(catalog, thing),
      }),
    ),
  ],
  explanations,
  operationViews: [
    showOperation(useOperation, {
      emoji: '🧪',
      summary: useSummary,
      details: pastUseScreen,
    }),
    showOperation(returnOperation, {
      emoji: '↩️',
      summary: ({ outcome }, { catalog }) =>
        `Got back ${bundleText(catalog, outcome.items)}: the role could not be given`,
    }),
  ],
  jobs: [
    {
      name: 'role-grants',
      everyMs: 5_000,
      run: (context) => attemptDueGrants(context.game, discordRoles(context), context.guildIds, context.stopping),
    },
  ],
};
