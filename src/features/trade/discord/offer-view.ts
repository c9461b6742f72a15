import { quantityText } from '../../../catalog/amounts/text.ts';
import type { Catalog } from '../../../catalog/catalog.ts';
import type { Embed, Screen } from '../../../discord/screens/screen.ts';
import { bundleText } from '../../../discord/widgets/amounts.ts';
import { timeText, userText } from '../../../discord/widgets/mentions.ts';
import { COLORS } from '../../../discord/widgets/notice.ts';
import { holdingLine } from '../../../discord/widgets/things.ts';
import type { BundleJson } from '../../../kernel/bundle.ts';
import { Bundle } from '../../../kernel/bundle.ts';
import { clipped, escaped, joined, lines, smallPrint, spaced, type Text } from '../../../messages/text.ts';
import {
  giverOf,
  heavierSide,
  isBlank,
  type Offer,
  type OfferDetails,
  partnerOf,
  SIDES,
  type Side,
  type Standing,
  worthOf,
} from '../api.ts';
import { say } from '../messages.ts';
import { offerControls, SIDE_LOOKS } from './controls-view.ts';

/** With the longest lines, this keeps the message within Discord's total, so that no line is ever cut off. */
const LONGEST_WORTH = 160;
const LONGEST_CHANGES = 400;
const ENDED_COLOR = 0x6b7280;

export function offerScreen(details: OfferDetails): Screen {
  const { server, offer, standing } = details;
  const status = standing === 'open' ? openStatus(server.catalog, offer) : endedStatus(offer, standing);
  const sides = SIDES.map((side) => {
    const { emoji, color } = SIDE_LOOKS[side];
    const heading = spaced(emoji, say.sideHeading({ standing, giver: userText(giverOf(offer, side)) }));
    return sideEmbed(
      server.catalog,
      heading,
      offer[side],
      standing === 'open' ? color : status.color,
      standing === 'open' ? offer.changes.filter((change) => change.side === side).map(({ id }) => id) : [],
    );
  });
  return {
    content: say.offers({ maker: userText(offer.makerId), invited: userText(offer.invitedId) }),
    embeds: [...sides, status],
    rows: standing === 'open' ? offerControls(details) : [],
    audience: 'channel',
  };
}

export function sideEmbed(
  catalog: Catalog,
  heading: Text,
  goods: BundleJson,
  color: number | undefined,
  changed: readonly string[] = [],
): Embed {
  if (goods.length === 0) return { description: lines(heading, say.emptySide()), color };
  const { resale, unpriced } = worthOf(catalog, goods);
  const worth = resale.isEmpty
    ? say.noResale({ unpriced })
    : say.resale({ value: clipped(bundleText(catalog, resale), LONGEST_WORTH), unpriced });
  return {
    description: lines(
      heading,
      ...goods.map((line) => spaced(holdingLine(catalog, line), changed.includes(line[0]) && '✏️')),
      smallPrint(worth),
    ),
    color,
  };
}

function openStatus(catalog: Catalog, offer: Offer): Embed {
  const { proposerId, revision, expiresAt } = offer;
  const players = { proposer: userText(proposerId), partner: userText(partnerOf(offer, proposerId)) };
  const turn = isBlank(offer) ? say.fillIn() : (revision === 1 ? say.proposed : say.changed)(players);
  const warning = balanceWarning(catalog, offer);
  const terms = smallPrint(say.terms({ revision, when: timeText(expiresAt) }));
  return {
    description: lines(warning, turn, changesText(catalog, offer) || undefined, terms),
    color: warning ? COLORS.caution : COLORS.brand,
  };
}

/** Newest first, so that the latest is never the one that is left out. */
export function changesText(catalog: Catalog, offer: Offer): Text {
  const told = offer.changes.toReversed().map(({ side, id, was }) => {
    const now = new Bundle(offer[side]).get(id);
    const [before, after] = [escaped(quantityText(catalog, id, was)), escaped(quantityText(catalog, id, now))];
    const change =
      was === 0
        ? say.lineAdded({ after })
        : now === 0
          ? say.lineRemoved({ before })
          : say.lineChanged({ before, after });
    return spaced('✏️', SIDE_LOOKS[side].emoji, change);
  });
  return joined(told, '\n', LONGEST_CHANGES);
}

function balanceWarning(catalog: Catalog, offer: Offer): Text | undefined {
  const filled = SIDES.filter((side) => offer[side].length > 0);
  if (filled.length === 1) return say.gift({ giver: userText(giverOf(offer, filled[0] as Side)) });
  const heavier = heavierSide(catalog, offer);
  return heavier && say.lopsided({ giver: userText(giverOf(offer, heavier)) });
}

function endedStatus(offer: Offer, standing: Exclude<Standing, 'open'>): Embed {
  if (standing === 'settled') return { description: say.settled(), color: COLORS.success };
  const description = {
    declined: say.declined({ invited: userText(offer.invitedId) }),
    withdrawn: say.withdrawn({ maker: userText(offer.makerId) }),
    expired: say.expired(),
  }[standing];
  return { description, color: ENDED_COLOR };
}

/** Stands in for an offer that is no longer stored, which may or may not have been settled. */
export function forgottenOfferScreen(): Screen {
  return { embeds: [{ description: say.forgotten(), color: ENDED_COLOR }], audience: 'channel' };
}
