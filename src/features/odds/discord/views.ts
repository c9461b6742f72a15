import { type Catalog, refOf } from '../../../catalog/catalog.ts';
import type { Box } from '../../../catalog/model.ts';
import { isOnSale } from '../../../catalog/sale.ts';
import { defineRoute } from '../../../discord/screens/route.ts';
import type { Screen } from '../../../discord/screens/screen.ts';
import { commitmentLine } from '../../../discord/widgets/commitment.ts';
import { LINKS, productRoute } from '../../../discord/widgets/links.ts';
import { timeText } from '../../../discord/widgets/mentions.ts';
import { COLORS } from '../../../discord/widgets/notice.ts';
import { percent } from '../../../discord/widgets/odds.ts';
import type { Page } from '../../../discord/widgets/paging.ts';
import { pageOf, pageOfLines, pager } from '../../../discord/widgets/paging.ts';
import { byRarity, holdingLine, titleOf } from '../../../discord/widgets/things.ts';
import type { Player } from '../../../engine/game/player.ts';
import type { Locale } from '../../../messages/locale.ts';
import { bold, lines, smallPrint, spaced, type Text } from '../../../messages/text.ts';
import type { BoxOdds, PrizeOdds } from '../api.ts';
import { say } from '../messages.ts';
import { summaryLines } from './summary-view.ts';

export const oddsPageRoute = defineRoute('odds-page', { page: 'number', box: 'text' });

/** What the summary leaves of a message's characters, and what a line takes besides its name. */
const PRIZES = { lines: 15, characters: 1_900, overhead: 75 };

export function oddsScreen(locale: Locale, player: Player, odds: BoxOdds, page: number): Screen {
  const { box } = odds;
  const summary = pageOfLines(locale, summaryLines(player.catalog, odds), page, 40);
  const prizes = prizePage(locale, player.catalog, odds, page);
  const color = box.rarity?.color ?? COLORS.brand;
  const ref = refOf(box.id);
  const isBooster = box.drawnBy === 'contents';
  const intro = (isBooster ? say.boosterIntro : say.intro)({ draws: box.draws });
  const legend = [box.newFirst && say.newFirst(), isBooster && smallPrint(say.boosterPrizes())];
  return {
    embeds: [
      {
        title: say.title({ box: titleOf(box) }),
        description: lines(intro, saleLine(player, box), '', ...summary.entries),
        color,
      },
      { description: lines(...legend, ...prizes.entries, '', commitmentLine(player)), color },
    ],
    rows: [
      pager(prizes.count >= summary.count ? prizes : summary, (to) => oddsPageRoute.to({ page: to, box: ref })),
      [
        isOnSale(box, player.now) && { ...LINKS.shop, target: productRoute.to({ thing: ref }), label: say.seeInShop() },
        LINKS.fairness,
      ],
    ],
  };
}

function saleLine({ now }: Player, { retired, terms: { from, until } }: Box): Text | undefined {
  if (retired || (until && until <= now)) return say.saleOver();
  if (from && now < from) return say.saleBegins({ when: timeText(from, 'f') });
  return until && say.saleEnds({ when: timeText(until, 'f') });
}

/** Only the page's own lines are worded: a box may hold 50,000 items. */
function prizePage(locale: Locale, catalog: Catalog, { box, prizes }: BoxOdds, wanted: number): Page<Text> {
  const sorted = prizes.toSorted(
    (a, b) =>
      Number(b.isFeatured) - Number(a.isFeatured) ||
      (box.drawnBy === 'prizes' ? a.chance - b.chance : byRarity(a.thing, b.thing)),
  );
  const longest = prizes.reduce(
    (most, { thing }) => Math.max(most, locale.markdown(thing.name).length + (thing.emoji?.length ?? 0)),
    0,
  );
  const size = Math.min(PRIZES.lines, Math.floor(PRIZES.characters / (longest + PRIZES.overhead)));
  const page = pageOf(sorted, wanted, size);
  return { ...page, entries: page.entries.map((prize) => prizeLine(catalog, prize)) };
}

function prizeLine(catalog: Catalog, { thing, amount, chance, longRun, isFeatured, comesFirst }: PrizeOdds): Text {
  const base = spaced(
    holdingLine(catalog, [thing.id, amount]),
    isFeatured && '⭐',
    comesFirst && '🆕',
    bold(percent(chance)),
  );
  return lines(base, longRun !== undefined && smallPrint(say.longRun({ chance: percent(longRun) })));
}
