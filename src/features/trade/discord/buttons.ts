import type { Catalog } from '../../../catalog/catalog.ts';
import type { Context } from '../../../discord/context.ts';
import { handle } from '../../../discord/feature.ts';
import type { Screen } from '../../../discord/screens/screen.ts';
import { tradesRoute, tradeWithRoute } from '../../../discord/widgets/links.ts';
import { findNamed, thingAt } from '../../../engine/game/lookup.ts';
import { outdated } from '../../../engine/game/refusals.ts';
import { type ShownOffer, SIDES, type Side, standingOf } from '../offer.ts';
import { type Line, typedLine } from '../rules.ts';
import { acceptOffer, changeOffer, declineOffer, offerFor } from '../service.ts';
import { openOffersOf } from '../store.ts';
import { lineForm, readPick } from './controls-view.ts';
import * as routes from './routes.ts';
import { invite, partnerFrom, showOffer, traderOf } from './screens.ts';
import { tradesScreen } from './views.ts';

function sideNamed(name: string | undefined): Side {
  const side = SIDES.find((each) => each === name);
  if (!side) throw outdated();
  return side;
}

async function change(context: Context, shown: ShownOffer, lineIn: (catalog: Catalog) => Line): Promise<Screen> {
  return showOffer(context, await changeOffer(context.game, traderOf(context), shown, lineIn));
}

async function postAgain(context: Context, id: string): Promise<Screen> {
  const { game, actor } = context;
  const offer = await offerFor(game, actor, id);
  const audience = standingOf(offer, game.clock()) === 'open' ? 'channel' : 'player';
  return { ...(await showOffer(context, offer)), audience, placement: 'new' };
}

export const handlers = [
  handle(tradesRoute, async ({ game, actor }, { page }) => {
    const player = await game.player(actor);
    return tradesScreen(player, await openOffersOf(game.db, player, player.now), page);
  }),
  handle(tradeWithRoute, (context, { user }) => invite(context, { userId: user, lines: () => [] })),
  handle(routes.pickPartnerRoute, (context, _args, { member }) => {
    if (!member) throw outdated();
    return invite(context, { ...partnerFrom(member), lines: () => [] });
  }),
  handle(routes.showOfferRoute, (context, { id }) => postAgain(context, id)),
  handle(routes.pickOfferRoute, (context, _args, { picked }) => postAgain(context, picked)),
  handle(routes.pickLineRoute, (context, shown, { picked }) => {
    const side = sideNamed(shown.side);
    const { ref, formTitle } = readPick(picked);
    if (formTitle !== undefined) return lineForm(shown, side, ref, formTitle);
    return change(context, shown, (catalog) => typedLine(side, thingAt(catalog, ref), '1'));
  }),
  handle(routes.typedLineRoute, (context, shown, { inputs: { item = '', amount = '' } }) =>
    change(context, shown, (catalog) => {
      const thing = shown.thing ? thingAt(catalog, shown.thing) : findNamed(item, catalog.things, 'itemOrCurrency');
      return typedLine(sideNamed(shown.side), thing, amount);
    }),
  ),
  handle(routes.removeLineRoute, (context, shown, { picked }) => {
    const [side, ref = ''] = picked.split(':');
    return change(context, shown, (catalog) => ({ side: sideNamed(side), thing: thingAt(catalog, ref), amount: 0 }));
  }),
  handle(routes.acceptRoute, async (context, shown) =>
    showOffer(context, await acceptOffer(context.game, traderOf(context), shown)),
  ),
  handle(routes.declineRoute, async (context, { id }) =>
    showOffer(context, await declineOffer(context.game, context.actor, id)),
  ),
];
