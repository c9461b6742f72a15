import type { APIEmbedField } from 'discord.js';
import type { Product } from '../../../catalog/sale.ts';
import { balanceLine, bundle } from '../../../discord/legacy/amounts.ts';
import { commitmentFooter } from '../../../discord/legacy/commitment.ts';
import { effectsLine, slotsText, standingOf, statsLine } from '../../../discord/legacy/facts.ts';
import { oddsLine } from '../../../discord/legacy/odds.ts';
import { type Page, pager } from '../../../discord/legacy/paging.ts';
import { perksText } from '../../../discord/legacy/perks.ts';
import { termsLine } from '../../../discord/legacy/terms.ts';
import { clip, counted, grouped, lines, plain } from '../../../discord/legacy/text.ts';
import { rarityLabel, titleOf } from '../../../discord/legacy/things.ts';
import type { Row, Screen } from '../../../discord/screens/screen.ts';
import { LINKS, shopRoute } from '../../../discord/widgets/links.ts';
import { COLORS } from '../../../discord/widgets/notice.ts';
import { perksOf } from '../../../engine/game/perks.ts';
import type { Player } from '../../../engine/game/player.ts';
import { toNumber } from '../../../kernel/decimal.ts';
import { dailyButton } from '../../wallet/discord/index.ts';
import { TAB, type Tab } from '../tabs.ts';
import type { Visit } from '../visit.ts';
import { cartButton, priceText, productSelect, tabButtons } from './parts-view.ts';

export function tabScreen(visit: Visit, tab: Tab, page: Page<Product>): Screen {
  const { player } = visit;
  const { catalog } = player;
  const { name, description, start } = catalog.current;
  const { discount } = perksOf(player);
  const hasBoxes = page.entries.some(({ kind }) => kind === 'box');
  const isNewcomer = player.version === 1 && !start.isEmpty;
  return {
    embeds: [
      {
        title: `🏪 ${plain(name)} · ${tab.name}`,
        description: lines(
          balanceLine(player),
          isNewcomer && `🎁 Welcome! You start with ${bundle(catalog, start)}. Pick something below.`,
          tab !== TAB.gambling && discount.digits > 0n && `🏷️ Prices include your ${toNumber(discount)}% discount.`,
          description && `-# ${plain(clip(description.replaceAll('\n', ' '), 200))}`,
          page.entries.length === 0 && `\n${emptyText(player, tab)}`,
        ),
        fields: page.entries.map((product) => productField(visit, product)),
        footer: {
          text: lines(page.entries.length > 0 && hintText(player, tab), hasBoxes && commitmentFooter(player)),
        },
        color: COLORS.brand,
      },
    ],
    rows: [
      tabButtons(player, tab),
      productSelect(player, page),
      pager(page, (number) => shopRoute.to({ page: number, tab: tab.id })),
      nextButtons(player, tab),
    ],
  };
}

function hasDeals({ catalog }: Player, tab: Tab): boolean {
  return tab === TAB.gambling && catalog.current.deals.length > 0;
}

function emptyText(player: Player, tab: Tab): string {
  return hasDeals(player, tab) ? 'The banker is waiting at /deal.' : 'Nothing is on sale here right now.';
}

function hintText(player: Player, tab: Tab): string | undefined {
  if (tab === TAB.item) return slotsText(player);
  if (tab === TAB.pet) return 'One pet is active at a time, and its perks count.';
  return tab === TAB.gambling ? 'Pay the price and see your prize at once. No discount applies.' : undefined;
}

function nextButtons(player: Player, tab: Tab): Row {
  const own = tab === TAB.item ? LINKS.sell : tab === TAB.box ? LINKS.boxes : hasDeals(player, tab) && LINKS.deal;
  return [cartButton(player), own, LINKS.inventory, dailyButton(player), LINKS.help];
}

function productField(visit: Visit, product: Product): APIEmbedField {
  const { player } = visit;
  const facts = [product.rarity && rarityLabel(product.rarity), ...highlightsOf(player, product)];
  return {
    name: `${titleOf(product)} · ${plain(priceText(player, product))}`,
    value: lines(
      facts.filter(Boolean).join(' · ') || 'No perks',
      product.kind === 'box' && `Odds: ${oddsLine(player.catalog, product, 300)}`,
      termsLine(visit, product) || undefined,
    ),
  };
}

function highlightsOf(player: Player, product: Product): (string | false | undefined)[] {
  const held = player.holdings.get(product.id);
  switch (product.kind) {
    case 'box':
      return [counted(product.draws, 'draw')];
    case 'item':
      return [
        statsLine(product, 100),
        product.use && `Use: ${clip(effectsLine(player, product.use), 200)}`,
        held > 0 && `You own ${grouped(held)}`,
      ];
    case 'upgrade': {
      const next = product.levels[held];
      const perks = next && perksText(next.perks);
      return [standingOf(player, product), perks && `Next: ${perks}`];
    }
    case 'pet':
      return [perksText(product.perks), held > 0 && standingOf(player, product)];
  }
}
