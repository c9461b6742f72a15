import type { Catalog } from '../../../catalog/catalog.ts';
import { explain } from '../../../discord/feature.ts';
import { quantityText } from '../../../discord/widgets/amounts.ts';
import { LINKS } from '../../../discord/widgets/links.ts';
import { timeText, userText } from '../../../discord/widgets/mentions.ts';
import { notice } from '../../../discord/widgets/notice.ts';
import { nameOf } from '../../../discord/widgets/things.ts';
import { LIMITS } from '../../../kernel/limits.ts';
import { escaped, lines, spaced, type Text } from '../../../messages/text.ts';
import { playerOf } from '../../player/api.ts';
import {
  alreadyInvited,
  amountAlone,
  amountNeeded,
  awaitsPartner,
  blankOffer,
  findDetails,
  justChanged,
  notAPartner,
  notYourOffer,
  offerMoved,
  type SideFault,
  type Standing,
  sideFails,
  tooManyLines,
  tooManyOffers,
  tooNewToTrade,
  tradingOff,
  untradable,
} from '../api.ts';
import { say } from '../messages.ts';
import { changesText, forgottenOfferScreen, offerScreen } from './offer-view.ts';
import { showOfferRoute } from './routes.ts';

const OPTION_OF = { offered: 'give', asked: 'get' } as const;

const SINCE_SHOWN: Record<Standing, Text> = {
  open: say.sinceChanged(),
  settled: say.sinceSettled(),
  declined: say.sinceDeclined(),
  withdrawn: say.sinceWithdrawn(),
  expired: say.sinceExpired(),
};

/** `player` is given when the fault is not the reader's own. */
function faultText(catalog: Catalog, fault: SideFault, player: Text | undefined): Text {
  if (fault.why === 'no-room')
    return player
      ? say.theyNeedRoom({ ...fault.slots, player })
      : say.youNeedRoom({ ...fault.slots, over: fault.slots.used - fault.slots.total });
  const thing = nameOf(catalog.get(fault.id));
  const goods = escaped(quantityText(catalog, fault.id, fault.amount));
  return {
    lacks: player ? say.theyLack({ player, goods }) : say.youLack({ goods }),
    locked: player ? say.theyLocked({ player, thing }) : say.youLocked({ thing }),
    'owns-one': player ? say.theyOwnOne({ player, thing }) : say.youOwnOne({ thing }),
    full: player ? say.theyAreFull({ player, thing }) : say.youAreFull({ thing }),
  }[fault.why];
}

export const explanations = [
  explain(tradingOff, () => notice(say.tradingOff())),
  explain(notAPartner, ({ why }) => notice(say.notAPartner({ why }))),
  explain(tooNewToTrade, ({ userId, days, from }, { actor }) => {
    const who = { whose: userId === actor.userId ? 'own' : 'other', player: userText(userId) };
    const next = from ? say.canTradeLater({ ...who, when: timeText(from) }) : say.mustJoin(who);
    return notice(spaced(say.daysNeeded({ days }), next));
  }),
  explain(untradable, ({ thing }) =>
    notice((thing.kind === 'upgrade' ? say.untradableUpgrade : say.untradable)({ thing: nameOf(thing) })),
  ),
  explain(sideFails, async ({ userId, fault }, { game, actor }) => {
    const isOwn = userId === actor.userId;
    const { catalog } = await playerOf(game, actor);
    return notice(faultText(catalog, fault, isOwn ? undefined : userText(userId)), isOwn && LINKS.inventory);
  }),
  explain(amountAlone, ({ side }) =>
    notice(say.amountAlone({ option: OPTION_OF[side], amountOption: `${OPTION_OF[side]}-amount` })),
  ),
  explain(amountNeeded, ({ side, thing }) =>
    notice(say.amountNeeded({ thing: nameOf(thing), amountOption: `${OPTION_OF[side]}-amount` })),
  ),
  explain(tooManyOffers, () => notice(say.tooManyOffers({ most: LIMITS.openOffers }), LINKS.trades)),
  explain(tooManyLines, () => notice(say.tooManyLines({ most: LIMITS.tradeLines }))),
  explain(alreadyInvited, ({ id, userId, isBlank }) =>
    notice((isBlank ? say.alreadyInvited : say.alreadyOffered)({ partner: userText(userId) }), {
      target: showOfferRoute.to({ id }),
      label: say.postAgain(),
    }),
  ),
  explain(notYourOffer, () => notice(say.notYourOffer(), LINKS.trades)),
  explain(blankOffer, () => notice(say.blankOffer())),
  explain(awaitsPartner, ({ userId }) => notice(say.awaitsPartner({ partner: userText(userId) }))),
  explain(justChanged, async ({ offer }, { game, actor }) =>
    notice(lines(say.justChanged(), changesText((await playerOf(game, actor)).catalog, offer))),
  ),
  explain(offerMoved, async ({ id }, { game, actor }) => {
    const details = await findDetails(game, actor.guildId, id);
    if (!details) return { ...notice(say.sinceForgotten(), LINKS.trades), behind: forgottenOfferScreen() };
    return { ...notice(SINCE_SHOWN[details.standing]), behind: offerScreen(details) };
  }),
];
