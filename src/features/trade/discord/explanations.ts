import { time, userMention } from 'discord.js';
import type { Catalog } from '../../../catalog/catalog.ts';
import { explain } from '../../../discord/feature.ts';
import { quantityText } from '../../../discord/legacy/amounts.ts';
import { counted, grouped, plain } from '../../../discord/legacy/text.ts';
import { nameOf } from '../../../discord/legacy/things.ts';
import { LINKS } from '../../../discord/widgets/links.ts';
import { notice } from '../../../discord/widgets/notice.ts';
import { LIMITS } from '../../../kernel/limits.ts';
import { standingOf } from '../offer.ts';
import * as refusals from '../refusals.ts';
import { findOffer } from '../store.ts';
import { forgottenOfferScreen } from './offer-view.ts';
import { showOfferRoute } from './routes.ts';
import { showOffer } from './screens.ts';

const OPTION_OF = { offered: 'give', asked: 'get' } as const;

const NOT_A_PARTNER = {
  self: 'You cannot trade with yourself. Choose another player.',
  bot: 'Bots do not trade. Choose a person.',
  absent: 'That person is not a member of this server. Choose someone who is.',
} as const;

const SINCE_SHOWN = {
  open: 'The offer has changed since you saw it, so nothing was done. Read it again before you accept or change it.',
  settled: 'That trade is already complete. /history has it.',
  declined: 'That offer was declined, so nothing was done. /trade makes a new one.',
  withdrawn: 'That offer was withdrawn, so nothing was done. /trade makes a new one.',
  expired: 'That offer has expired, so nothing was done. /trade makes a new one.',
  forgotten: 'That offer has ended, so nothing was done. /trade makes a new one.',
} as const;

function faultText(catalog: Catalog, fault: refusals.SideFault, isOwn: boolean): string {
  const [they, their] = isOwn ? ['you', 'your'] : ['they', 'their'];
  if (fault.why === 'no-room') {
    const { used, total } = fault.slots;
    return `${they} would need ${counted(used, 'slot')}, and have ${grouped(total)}. Once ${they} free some, accept again.`;
  }
  const name = nameOf(catalog.get(fault.id));
  return {
    lacks: `${they} do not have **${plain(quantityText(catalog, fault.id, fault.amount))}**. Change that line, or try again once ${they} do.`,
    locked: `${they} have locked ${name}. Leave it out, or try again once ${they} unlock it in /inventory.`,
    'owns-one': `${they} already have ${name}, and nobody can have two. Remove that line.`,
    full: `${their} ${name} would pass the limit of 10^15 that one player can hold. Lower that line.`,
  }[fault.why];
}

export const explanations = [
  explain(refusals.tradingOff, () =>
    notice('Trading is turned off in this server. An admin can turn it on with /admin settings.'),
  ),
  explain(refusals.notAPartner, ({ why }) => notice(NOT_A_PARTNER[why])),
  explain(refusals.tooNewToTrade, ({ userId, days, from }, { actor }) => {
    const who = userId === actor.userId ? 'You' : userMention(userId);
    const when = from ? `can trade ${time(from, 'R')}. Try again then.` : 'must join it first.';
    return notice(`Trading here needs ${counted(days, 'day')} in the server. ${who} ${when}`);
  }),
  explain(refusals.untradable, ({ thing }) => {
    const why = thing.kind === 'upgrade' ? 'is an upgrade, and upgrades cannot be traded' : 'cannot be traded here';
    return notice(`${nameOf(thing)} ${why}. Leave it out of the offer.`);
  }),
  explain(refusals.sideFails, async ({ userId, fault }, { game, actor }) => {
    const isOwn = userId === actor.userId;
    const text = faultText((await game.player(actor)).catalog, fault, isOwn);
    const whose = isOwn ? 'Your' : `${userMention(userId)}'s`;
    return notice(`${whose} side cannot go through: ${text}`, isOwn && LINKS.inventory);
  }),
  explain(refusals.amountAlone, ({ side }) =>
    notice(`\`${OPTION_OF[side]}-amount\` needs \`${OPTION_OF[side]}\` to say of what. Try again with both.`),
  ),
  explain(refusals.amountNeeded, ({ side, thing }) =>
    notice(`How much ${nameOf(thing)}? Try again with \`${OPTION_OF[side]}-amount\`.`),
  ),
  explain(refusals.tooManyOffers, () =>
    notice(
      `You have made ${LIMITS.openOffers} offers that are still open, the most allowed. Decline one first.`,
      LINKS.trades,
    ),
  ),
  explain(refusals.tooManyLines, () =>
    notice(`A side holds at most ${LIMITS.tradeLines} lines. Remove one, or make a second offer.`),
  ),
  explain(refusals.alreadyInvited, ({ id, userId }) =>
    notice(`You already have an empty offer open with ${userMention(userId)}. Fill that one in.`, {
      target: showOfferRoute.to({ id }),
      label: 'Post it again',
    }),
  ),
  explain(refusals.notYourOffer, () =>
    notice('That offer is between two other players. /trade makes your own.', LINKS.trades),
  ),
  explain(refusals.blankOffer, () => notice('The offer is empty. Add something to either side first.')),
  explain(refusals.awaitsPartner, ({ userId }) =>
    notice(`You accepted this by proposing it. Wait for ${userMention(userId)}, or press Decline to call it off.`),
  ),
  explain(refusals.offerMoved, async ({ id }, context) => {
    const { game, actor } = context;
    const offer = await findOffer(game.db, actor.guildId, id);
    if (!offer) return { ...notice(SINCE_SHOWN.forgotten, LINKS.trades), behind: forgottenOfferScreen() };
    return { ...notice(SINCE_SHOWN[standingOf(offer, game.clock())]), behind: await showOffer(context, offer) };
  }),
];
