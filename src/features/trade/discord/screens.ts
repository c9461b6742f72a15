import type { Context } from '../../../discord/context.ts';
import type { Member } from '../../../discord/member.ts';
import type { Screen } from '../../../discord/screens/screen.ts';
import { detailsOf, type Invitation, makeOffer, type Offer, type Partner, type Trader } from '../api.ts';
import { offerScreen } from './offer-view.ts';

export function traderOf({ actor, joinedAt, shownForMs }: Context): Trader {
  return { ...actor, shownForMs, joinedAt: joinedAt ?? null };
}

export function partnerFrom({ id, isBot, joinedAt }: Member): Partner {
  return { userId: id, isBot, joinedAt: joinedAt ?? null };
}

export async function showOffer({ game }: Context, offer: Offer): Promise<Screen> {
  return offerScreen(await detailsOf(game, offer));
}

/** The only message of a trade that notifies anyone. */
export async function invite(context: Context, invitation: Invitation): Promise<Screen> {
  const offer = await makeOffer(context.game, traderOf(context), invitation);
  return { ...(await showOffer(context, offer)), pings: [offer.invitedId], placement: 'new' };
}
