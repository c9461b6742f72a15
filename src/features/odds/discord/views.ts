import { type Catalog, refOf } from '../../../catalog/catalog.ts';
import type { Box } from '../../../catalog/model.ts';
import { isOnSale } from '../../../catalog/sale.ts';
import { commitmentLine } from '../../../discord/legacy/commitment.ts';
import { percent } from '../../../discord/legacy/odds.ts';
import { type Page, pageOf, pageOfLines, pager } from '../../../discord/legacy/paging.ts';
import { counted, lines, plain } from '../../../discord/legacy/text.ts';
import { byRarity, holdingLine, titleOf } from '../../../discord/legacy/things.ts';
import type { Screen } from '../../../discord/screens/screen.ts';
import { LINKS, productRoute } from '../../../discord/widgets/links.ts';
import { COLORS } from '../../../discord/widgets/notice.ts';
import type { Player } from '../../../engine/game/player.ts';
import { baseOdds, longRunOdds, remembers } from '../../../rules/drops/odds.ts';
import { oddsPageRoute } from './routes.ts';
import { summaryLines } from './summary-view.ts';

/** What the summary leaves of a message's characters, and what a line takes besides its name. */
const PRIZES = { lines: 15, characters: 1_900, overhead: 75 };

export function oddsScreen(player: Player, box: Box, page: number): Screen {
  const summary = pageOfLines(summaryLines(player, box), page, 40);
  const prizes = prizePage(player.catalog, box, page);
  const color = box.rarity?.color ?? COLORS.brand;
  const ref = refOf(box.id);
  return {
    embeds: [
      {
        title: `${titleOf(box)} · Odds`,
        description: lines(
          `Exact chances for each draw. A box has ${counted(box.draws, 'draw')}.`,
          saleLine(player, box),
          '',
          ...summary.entries,
        ),
        color,
      },
      { description: lines(...prizes.entries, '', commitmentLine(player)), color },
    ],
    rows: [
      pager(prizes.count >= summary.count ? prizes : summary, (to) => oddsPageRoute.to({ page: to, box: ref })),
      [
        isOnSale(box, player.now) && { ...LINKS.shop, target: productRoute.to({ thing: ref }), label: 'See in shop' },
        LINKS.fairness,
      ],
    ],
  };
}

function saleLine({ now }: Player, { retired, terms: { from, until } }: Box): string | undefined {
  const time = (instant: Date): string => `<t:${Math.floor(instant.getTime() / 1_000)}:f>`;
  if (retired || (until && until <= now)) return 'It is no longer sold. Any that you own still open with these odds.';
  if (from && now < from) return `On sale from ${time(from)}.`;
  return until && `On sale until ${time(until)}. Any that you own still open afterwards.`;
}

/** Only the page's own lines are worded: a box may hold 50,000 items. */
function prizePage(catalog: Catalog, box: Box, wanted: number): Page<string> {
  const table = box.table();
  const longRun = longRunOdds(table).prizes;
  const featured = new Set(table.tiers.flatMap((tier) => tier.featured?.ids ?? []));
  const prizes = baseOdds(table)
    .prizes.map((prize, index) => ({ ...prize, thing: catalog.get(prize.id), longRun: longRun[index]?.chance ?? 0 }))
    .sort(
      (a, b) =>
        Number(featured.has(b.id)) - Number(featured.has(a.id)) ||
        (box.drawnBy === 'prizes' ? a.chance - b.chance : byRarity(a.thing, b.thing)),
    );
  const longest = prizes.reduce(
    (most, { thing }) => Math.max(most, plain(thing.name).length + (thing.emoji?.length ?? 0)),
    0,
  );
  const page = pageOf(
    prizes,
    wanted,
    Math.min(PRIZES.lines, Math.floor(PRIZES.characters / (longest + PRIZES.overhead))),
  );
  const entries = page.entries.map((prize) => {
    const name = `${holdingLine(catalog, [prize.id, prize.amount])}${featured.has(prize.id) ? ' ⭐' : ''}`;
    return `${name} **${percent(prize.chance)}**${remembers(table) ? ` · ${percent(prize.longRun)} in the long run` : ''}`;
  });
  return { ...page, entries };
}
