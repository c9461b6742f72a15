import type { Catalog } from '../../../catalog/catalog.ts';
import type { Viewing } from '../../../discord/operation-view.ts';
import type { Screen } from '../../../discord/screens/screen.ts';
import { bundleText } from '../../../discord/widgets/amounts.ts';
import { LINKS, tradesRoute } from '../../../discord/widgets/links.ts';
import { timeText, userText } from '../../../discord/widgets/mentions.ts';
import { COLORS } from '../../../discord/widgets/notice.ts';
import { pageOf, pager } from '../../../discord/widgets/paging.ts';
import type { Player } from '../../../engine/game/player.ts';
import type { Operation } from '../../../engine/ledger/operation.ts';
import { clipped, escaped, lines, smallPrint, type Text } from '../../../messages/text.ts';
import { halfOf, isBlank, type Offer, partnerOf, type Trade, tradingSetting } from '../api.ts';
import { say } from '../messages.ts';
import { SIDE_LOOKS } from './controls-view.ts';
import { sideEmbed } from './offer-view.ts';
import { pickOfferRoute, pickPartnerRoute } from './routes.ts';

const PAGE_SIZE = 10;

export function tradesScreen({ catalog, userId, settings }: Player, open: readonly Offer[], wanted: number): Screen {
  const page = pageOf(open, wanted, PAGE_SIZE);
  const isOn = tradingSetting.read(settings) === 'on';
  const entries = page.entries.map((offer, index) => {
    const { gave, got } = halfOf(offer, userId);
    const terms = isBlank(offer)
      ? say.nothingYet()
      : say.swap({ give: bundleText(catalog, gave), get: bundleText(catalog, got) });
    return { offer, number: page.number * PAGE_SIZE + index + 1, terms: clipped(terms, 120) };
  });
  const list = entries.map(({ offer, number, terms }) =>
    lines(
      say.listed({ number, partner: userText(partnerOf(offer, userId)), terms: escaped(terms) }),
      smallPrint((offer.proposerId === userId ? say.theirTurn : say.yourTurn)({ when: timeText(offer.expiresAt) })),
    ),
  );
  const description = lines(isOn ? say.intro() : say.introWhenOff(), '', lines(...list) || say.noOffers());
  return {
    embeds: [{ title: say.listTitle(), description, color: COLORS.brand }],
    rows: [
      isOn ? { target: pickPartnerRoute.to({}), placeholder: say.tradeWith() } : [],
      {
        target: pickOfferRoute.to({}),
        placeholder: say.pickOffer(),
        choices: entries.map(({ offer, number, terms }) => ({ value: offer.id, label: say.choice({ number, terms }) })),
      },
      pager(page, (number) => tradesRoute.to({ page: number })),
      [LINKS.inventory, LINKS.history],
    ],
  };
}

export function tradeText(catalog: Catalog, { gave, got }: Trade): Text {
  if (gave.length === 0) return say.gotGiftSummary({ got: bundleText(catalog, got) });
  if (got.length === 0) return say.gaveGiftSummary({ gave: bundleText(catalog, gave) });
  return say.swapSummary({ gave: bundleText(catalog, gave), got: bundleText(catalog, got) });
}

export function tradeScreen({ number, outcome }: Operation<Trade>, { player: { catalog } }: Viewing): Screen {
  const { partner, gave, got } = outcome;
  return {
    content: say.pastTrade({ number, partner: userText(partner) }),
    embeds: [
      sideEmbed(catalog, say.youGave(), gave, SIDE_LOOKS.offered.color),
      sideEmbed(catalog, say.youGot(), got, SIDE_LOOKS.asked.color),
    ],
    rows: [[LINKS.trades, LINKS.inventory]],
  };
}
