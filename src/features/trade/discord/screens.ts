import type { Context } from '../../../discord/context.ts';
import type { Member } from '../../../discord/member.ts';
import type { Screen } from '../../../discord/screens/screen.ts';
import type { Offer, Trader } from '../offer.ts';
import { notAPartner } from '../refusals.ts';
import { type Invitation, makeOffer } from '../service.ts';
import { offerScreen } from './offer-view.ts';

export function traderOf({ actor, joinedAt }: Context): Trader {
  return { ...actor, joinedAt: joinedAt ?? null };
}

/** Its maker has played, so there is always an account from which to read the server. */
export async function showOffer({ game }: Context, offer: Offer): Promise<Screen> {
  const { guildId, makerId, invitedId } = offer;
  const [offered, asked] = await Promise.all([
    game.player({ guildId, userId: makerId }),
    game.findPlayer({ guildId, userId: invitedId }),
  ]);
  return offerScreen({ server: offered, offer, givers: { offered, asked } });
}

/** The only message of a trade that notifies anyone. */
export async function invite(context: Context, invitation: Invitation): Promise<Screen> {
  const offer = await makeOffer(context.game, traderOf(context), invitation);
  return { ...(await showOffer(context, offer)), pings: offer.invitedId, placement: 'new' };
}

export function partnerFrom({ id, isBot, joinedAt }: Member): Omit<Invitation, 'lines'> {
  if (isBot) throw notAPartner({ why: 'bot' });
  if (!joinedAt) throw notAPartner({ why: 'absent' });
  return { userId: id, joinedAt };
}
