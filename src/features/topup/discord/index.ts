import { packsOnSale } from '../../../catalog/shelves.ts';
import { defineCommand } from '../../../discord/command.ts';
import type { Context } from '../../../discord/context.ts';
import { explain, type Feature, handle } from '../../../discord/feature.ts';
import { showOperation } from '../../../discord/operation-view.ts';
import type { Screen } from '../../../discord/screens/screen.ts';
import { bundleText } from '../../../discord/widgets/amounts.ts';
import { LINKS, topUpRoute } from '../../../discord/widgets/links.ts';
import { notice } from '../../../discord/widgets/notice.ts';
import { playerOf } from '../../player/api.ts';
import { orderPack, type PackChoice, packChanged, packGone, topUp, topUpOperation, visitStore } from '../api.ts';
import { say } from '../messages.ts';
import { acceptRoute, blankFormRoute, fillRoute, formScreen } from './form-view.ts';
import { pickPackRoute, receiptScreen, storeScreen } from './views.ts';

async function showStore({ game, actor }: Context, asked: { page: number }): Promise<Screen> {
  return storeScreen(await visitStore(game, actor, asked));
}

async function showForm({ game, actor, locale }: Context, choice: PackChoice, formId?: string): Promise<Screen> {
  const { player, order } = await orderPack(game, actor, choice);
  return formScreen(player, order, locale, { formId });
}

export const feature: Feature = {
  commands: [
    defineCommand({
      name: 'topup',
      description: say.topupCommand(),
      help: { topic: 'money', isOfUse: (player) => packsOnSale(player).length > 0 },
      run: (context) => showStore(context, { page: 0 }),
    }),
  ],
  handlers: [
    handle(topUpRoute, showStore),
    handle(pickPackRoute, (context, _args, { picked }) => showForm(context, { pack: picked })),
    handle(blankFormRoute, (context, choice) => showForm(context, choice)),
    handle(fillRoute, (context, choice) => showForm(context, choice, context.actor.requestId)),
    handle(acceptRoute, async ({ game, actor, playerName, locale }, accepted) => {
      const { operation, player } = await topUp(game, actor, accepted);
      return receiptScreen(operation, { player, playerName, locale, page: 0 });
    }),
  ],
  explanations: [
    explain(packGone, () => notice(say.packGone(), LINKS.topup)),
    explain(packChanged, async ({ order }, { game, actor, locale }) => ({
      ...formScreen(await playerOf(game, actor), order, locale, { formId: actor.requestId, note: say.packChanged() }),
      placement: 'in-place',
    })),
  ],
  operationViews: [
    showOperation(topUpOperation, {
      emoji: '💳',
      inStats: say.inStats(),
      summary: ({ outcome: { paid, gain } }, { catalog }) =>
        say.summary({ goods: bundleText(catalog, gain), total: bundleText(catalog, paid) }),
      details: receiptScreen,
    }),
  ],
};
