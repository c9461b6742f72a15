import { time, userMention } from 'discord.js';
import type { Catalog } from '../../../catalog/catalog.ts';
import { bundleText } from '../../../discord/legacy/amounts.ts';
import { pageOf, pager } from '../../../discord/legacy/paging.ts';
import { clip, lines, plain } from '../../../discord/legacy/text.ts';
import type { Viewing } from '../../../discord/operation-view.ts';
import type { Screen } from '../../../discord/screens/screen.ts';
import { LINKS, tradesRoute } from '../../../discord/widgets/links.ts';
import { COLORS } from '../../../discord/widgets/notice.ts';
import type { Player } from '../../../engine/game/player.ts';
import type { Operation } from '../../../engine/ledger/operation.ts';
import { halfOf, isBlank, type Offer, partnerOf, type Trade, tradingSetting } from '../offer.ts';
import { SIDE_LOOKS } from './controls-view.ts';
import { sideEmbed } from './offer-view.ts';
import { pickOfferRoute, pickPartnerRoute } from './routes.ts';

const PAGE_SIZE = 10;

export function tradesScreen({ catalog, userId, settings }: Player, open: readonly Offer[], wanted: number): Screen {
  const page = pageOf(open, wanted, PAGE_SIZE);
  const isOn = tradingSetting.read(settings) === 'on';
  const entries = page.entries.map((offer, index) => {
    const { gave, got } = halfOf(offer, userId);
    const terms = isBlank(offer) ? 'Nothing yet' : `${bundleText(catalog, gave)} for ${bundleText(catalog, got)}`;
    return { offer, number: page.number * PAGE_SIZE + index + 1, terms: clip(terms, 120) };
  });
  const list = entries.map(({ offer, number, terms }) =>
    lines(
      `**${number}.** With ${userMention(partnerOf(offer, userId))}: ${plain(terms)}`,
      `-# ${offer.proposerId === userId ? 'Their turn' : 'Your turn'} · expires ${time(offer.expiresAt, 'R')}`,
    ),
  );
  const intro = isOn
    ? 'Swap or give items, boxes, pets and money. An offer is posted in the channel, and you both can change it.'
    : 'An admin has turned trading off in this server.';
  const description = lines(intro, '', list.join('\n') || 'You have no open offers.');
  return {
    embeds: [{ title: '🤝 Trading', description, color: COLORS.brand }],
    rows: [
      isOn ? { target: pickPartnerRoute.to({}), placeholder: 'Trade with…' } : [],
      {
        target: pickOfferRoute.to({}),
        placeholder: 'Post an open offer again…',
        choices: entries.map(({ offer, number, terms }) => ({ value: offer.id, label: `${number}. ${terms}` })),
      },
      pager(page, (number) => tradesRoute.to({ page: number })),
      [LINKS.inventory, LINKS.history],
    ],
  };
}

export function tradeText(catalog: Catalog, { gave, got }: Trade): string {
  if (gave.length === 0) return `Trade: got ${bundleText(catalog, got)} as a gift`;
  if (got.length === 0) return `Trade: gave ${bundleText(catalog, gave)} as a gift`;
  return `Trade: gave ${bundleText(catalog, gave)} for ${bundleText(catalog, got)}`;
}

export function tradeScreen({ number, outcome }: Operation<Trade>, { player: { catalog } }: Viewing): Screen {
  const { partner, gave, got } = outcome;
  return {
    content: `🤝 Trade #${number}, with ${userMention(partner)}`,
    embeds: [
      sideEmbed(catalog, '**You gave**', gave, SIDE_LOOKS.offered.color),
      sideEmbed(catalog, '**You got**', got, SIDE_LOOKS.asked.color),
    ],
    rows: [[LINKS.trades, LINKS.inventory]],
  };
}
