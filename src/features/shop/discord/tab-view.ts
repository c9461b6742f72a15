import type { Product } from '../../../catalog/sale.ts';
import type { EmbedField, Row, Screen } from '../../../discord/screens/screen.ts';
import { balanceLine } from '../../../discord/widgets/amounts.ts';
import { commitmentLine } from '../../../discord/widgets/commitment.ts';
import { effectsLine, slotsText, standingOf, statsLine } from '../../../discord/widgets/facts.ts';
import { LINKS, shopRoute } from '../../../discord/widgets/links.ts';
import { COLORS } from '../../../discord/widgets/notice.ts';
import { oddsLine } from '../../../discord/widgets/odds.ts';
import { pager } from '../../../discord/widgets/paging.ts';
import { percentText, perksText } from '../../../discord/widgets/perks.ts';
import { termsLine } from '../../../discord/widgets/terms.ts';
import { rarityLabel, titleOf } from '../../../discord/widgets/things.ts';
import { perksOf } from '../../../engine/game/perks.ts';
import type { Player } from '../../../engine/game/player.ts';
import { clipped, joined, lines, type OptionalText, smallPrint, spaced, type Text } from '../../../messages/text.ts';
import { dailyButton } from '../../wallet/discord/index.ts';
import { hasDeals, TAB, type Tab, type TabVisit, type Visit } from '../api.ts';
import { say } from '../messages.ts';
import { cartButton, priceText, productSelect, tabButtons } from './parts-view.ts';

export function tabScreen(visit: TabVisit): Screen {
  const { player, tab, page } = visit;
  const { catalog } = player;
  const { name } = catalog.current;
  const { discount } = perksOf(player);
  const hasBoxes = page.entries.some(({ kind }) => kind === 'box');

  return {
    embeds: [
      {
        title: joined([spaced('🏪', name), tab.name], ' · '),
        description: lines(
          balanceLine(player),

          tab !== TAB.gambling && discount.digits > 0n && say.discount({ percent: percentText(discount) }),

          page.entries.length === 0 && lines('', hasDeals(player, tab) ? say.onlyDeals() : say.emptyTab()),
        ),
        fields: page.entries.map((product) => productField(visit, product)),
        footer: {
          text: lines(page.entries.length > 0 && hintText(player, tab), hasBoxes && commitmentLine(player)),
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

function hintText(player: Player, tab: Tab): Text | undefined {
  if (tab === TAB.item) return slotsText(player);
  if (tab === TAB.pet) return say.petsHint();
  return tab === TAB.gambling ? say.gamblingHint() : undefined;
}

function nextButtons(player: Player, tab: Tab): Row {
  const own = tab === TAB.item ? LINKS.sell : tab === TAB.box ? LINKS.boxes : hasDeals(player, tab) && LINKS.deal;
  return [cartButton(player), own, LINKS.inventory, dailyButton(player), LINKS.help];
}

function productField(visit: Visit, product: Product): EmbedField {
  const { player } = visit;
  const facts = [product.rarity && rarityLabel(product.rarity), ...highlightsOf(player, product)];
  return {
    name: joined([titleOf(product), priceText(player, product)], ' · '),
    value: lines(
      joined(facts, ' · ') || say.noPerks(),
      product.kind === 'box' && smallPrint(say.odds({ odds: oddsLine(player.catalog, product, 300) })),
      termsLine(visit, product) || undefined,
    ),
  };
}

function highlightsOf(player: Player, product: Product): OptionalText[] {
  const held = player.holdings.get(product.id);
  switch (product.kind) {
    case 'box':
      return [say.draws({ draws: product.draws })];
    case 'item':
      return [
        statsLine(product, 100),
        product.use && say.use({ effects: clipped(effectsLine(player, product.use), 200) }),
        held > 0 && say.held({ count: held }),
      ];
    case 'upgrade': {
      const next = product.levels[held];
      const perks = next && perksText(next.perks);
      return [standingOf(player, product), perks && say.nextPerks({ perks })];
    }
    case 'pet':
      return [perksText(product.perks), held > 0 && standingOf(player, product)];
  }
}
