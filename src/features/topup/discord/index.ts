import { packsOnSale } from '../../../catalog/shelves.ts';
import { defineCommand } from '../../../discord/command.ts';
import type { Context } from '../../../discord/context.ts';
import { explain, type Feature, handle } from '../../../discord/feature.ts';
import { bundleText } from '../../../discord/legacy/amounts.ts';
import { showOperation } from '../../../discord/operation-view.ts';
import type { Screen } from '../../../discord/screens/screen.ts';
import { LINKS, topUpRoute } from '../../../discord/widgets/links.ts';
import { notice } from '../../../discord/widgets/notice.ts';
import { requireUnpaused } from '../../../engine/game/self-limits.ts';
import { readStock } from '../../../engine/stock/stock.ts';
import { requireTerms } from '../../../engine/stock/terms.ts';
import { ENGLISH } from '../../../messages/locale.ts';
import { orderAt, packChanged, packGone, topUp, topUpOperation } from '../rules.ts';
import { formScreen } from './form-view.ts';
import { acceptRoute, blankFormRoute, fillRoute, pickPackRoute } from './routes.ts';
import { packPage, receiptScreen, storeScreen } from './views.ts';

async function showStore({ game, actor }: Context, pageNumber: number): Promise<Screen> {
  const player = await game.player(actor);
  requireUnpaused(player);
  const packs = packsOnSale(player);
  if (packs.length === 0) return notice('This shop has no packs on sale. /shop shows what it does have.', LINKS.shop);
  const page = packPage(packs, pageNumber);
  return storeScreen(player, page, await readStock(game.db, player, page.entries));
}

async function showForm({ game, actor }: Context, ref: string, pay?: number, formId?: string): Promise<Screen> {
  const player = await game.player(actor);
  requireUnpaused(player);
  const order = orderAt(player, ref, pay);
  const offer = order.pack;
  requireTerms(player, actor.roleIds, { offer, quantity: 1 }, await readStock(game.db, player, [offer]));
  return formScreen(player, order, { formId });
}

export const feature: Feature = {
  commands: [
    defineCommand({
      name: 'topup',
      description: 'Buy a credit pack with play money, through a pretend payment form',
      run: (context) => showStore(context, 0),
    }),
  ],
  handlers: [
    handle(topUpRoute, (context, { page }) => showStore(context, page)),
    handle(pickPackRoute, (context, _args, { picked }) => showForm(context, picked)),
    handle(blankFormRoute, (context, { pack, pay }) => showForm(context, pack, pay)),
    handle(fillRoute, (context, { pack, pay }) => showForm(context, pack, pay, context.actor.requestId)),
    handle(acceptRoute, async ({ game, actor, playerName }, { form, fingerprint, pay, pack }) => {
      const { operation, player } = await game.act(actor, {
        kind: topUpOperation,
        intent: `form-${form}`,
        decide: (buyer) => topUp(buyer, actor.roleIds, orderAt(buyer, pack, pay), fingerprint),
      });
      return receiptScreen(operation, { player, playerName, locale: ENGLISH, page: 0 });
    }),
  ],
  explanations: [
    explain(packGone, () =>
      notice('That pack is no longer sold, and nothing was charged. /topup shows those that are.', LINKS.topup),
    ),
    explain(packChanged, async ({ order }, { game, actor }) => ({
      ...formScreen(await game.player(actor), order, {
        formId: actor.requestId,
        note: 'This pack has changed, so nothing was charged. Check the new order, then accept again.',
      }),
      placement: 'in-place',
    })),
  ],
  operationViews: [
    showOperation(topUpOperation, {
      emoji: '💳',
      summary: ({ outcome: { paid, gain } }, { catalog }) =>
        `Topped up: ${bundleText(catalog, gain)} for ${bundleText(catalog, paid)}`,
      details: receiptScreen,
    }),
  ],
};
