import type { Context } from '../../../discord/context.ts';
import { handle } from '../../../discord/feature.ts';
import type { Screen } from '../../../discord/screens/screen.ts';
import { tradesRoute, tradeWithRoute } from '../../../discord/widgets/links.ts';
import { outdated } from '../../../engine/game/refusals.ts';
import {
  acceptOffer,
  declineOffer,
  detailsOf,
  offerFor,
  openOffers,
  removeLine,
  type ShownOffer,
  SIDES,
  type Side,
  setLine,
  type TypedLine,
} from '../api.ts';
import { lineForm, readPick } from './controls-view.ts';
import { offerScreen } from './offer-view.ts';
import * as routes from './routes.ts';
import { invite, partnerFrom, showOffer, traderOf } from './screens.ts';
import { tradesScreen } from './views.ts';

function sideNamed(name: string | undefined): Side {
  const side = SIDES.find((each) => each === name);
  if (!side) throw outdated();
  return side;
}

async function change(context: Context, shown: ShownOffer, line: TypedLine): Promise<Screen> {
  return showOffer(context, await setLine(context.game, traderOf(context), shown, line));
}

async function postAgain({ game, actor }: Context, id: string): Promise<Screen> {
  const details = await detailsOf(game, await offerFor(game, actor, id));
  return { ...offerScreen(details), audience: details.standing === 'open' ? 'channel' : 'player', placement: 'new' };
}

export const handlers = [
  handle(tradesRoute, async ({ game, actor }, { page }) => {
    const { player, offers } = await openOffers(game, actor);
    return tradesScreen(player, offers, page);
  }),
  handle(tradeWithRoute, (context, { user }) => invite(context, { partner: { userId: user } })),
  handle(routes.pickPartnerRoute, (context, _args, { member }) => {
    if (!member) throw outdated();
    return invite(context, { partner: partnerFrom(member) });
  }),
  handle(routes.showOfferRoute, (context, { id }) => postAgain(context, id)),
  handle(routes.pickOfferRoute, (context, _args, { picked }) => postAgain(context, picked)),
  handle(routes.pickLineRoute, (context, shown, { picked }) => {
    const side = sideNamed(shown.side);
    const { ref, name } = readPick(picked);
    if (name !== undefined) return lineForm(shown, side, ref, name);
    return change(context, shown, { side, thing: { ref }, amount: '1' });
  }),
  handle(routes.typedLineRoute, (context, shown, { inputs: { item = '', amount = '' } }) => {
    const thing = shown.thing ? { ref: shown.thing } : { typed: item };
    return change(context, shown, { side: sideNamed(shown.side), thing, amount });
  }),
  handle(routes.removeLineRoute, async (context, shown, { picked }) => {
    const [side, ref = ''] = picked.split(':');
    const line = { side: sideNamed(side), thing: { ref } };
    return showOffer(context, await removeLine(context.game, traderOf(context), shown, line));
  }),
  handle(routes.acceptRoute, async (context, shown) =>
    showOffer(context, await acceptOffer(context.game, traderOf(context), shown)),
  ),
  handle(routes.declineRoute, async (context, { id }) =>
    showOffer(context, await declineOffer(context.game, context.actor, id)),
  ),
];
