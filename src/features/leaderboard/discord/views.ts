import type { Catalog } from '../../../catalog/catalog.ts';
import { DISCORD } from '../../../discord/screens/limits.ts';
import { defineRoute } from '../../../discord/screens/route.ts';
import type { Screen } from '../../../discord/screens/screen.ts';
import { bundleText, progressBar } from '../../../discord/widgets/amounts.ts';
import { LINKS } from '../../../discord/widgets/links.ts';
import { timeText, userText } from '../../../discord/widgets/mentions.ts';
import { COLORS } from '../../../discord/widgets/notice.ts';
import { pageOf, pager } from '../../../discord/widgets/paging.ts';
import { code, figure, lines, smallPrint, spaced, type Text } from '../../../messages/text.ts';
import { type Board, boardsOf, type Leaderboard, type Place } from '../api.ts';
import { say } from '../messages.ts';

export const boardRoute = defineRoute('board', { page: 'number', board: 'text' });
export const pickBoardRoute = defineRoute('board-pick', {});

export const PAGE_SIZE = 10;
const MEDALS = ['🥇', '🥈', '🥉'];
const KIND_EMOJI: Record<Board['kind'], string> = { currency: '💰', collection: '📖', stat: '⚡', deal: '💼' };

export function boardName(catalog: Catalog, board: Board): Text {
  if (board.kind === 'collection') return say.collection();
  if (board.kind === 'stat') return board.stat;
  const currency = catalog.get(board.currency).name;
  if (board.kind === 'currency') return currency;
  const isOnlyOne = catalog.current.deals.every(({ table }) => table.currency === board.currency);
  return isOnlyOne ? say.bestDeal() : say.bestDealIn({ currency });
}

export function leaderboardScreen({ viewer, board, leaders, own, countedAt }: Leaderboard, wantedPage: number): Screen {
  const { catalog } = viewer;
  const { kind } = board;
  const page = pageOf(leaders, wantedPage, PAGE_SIZE);
  const lineOf = ({ rank, userId, score }: Place): Text =>
    lines(
      say.place({
        rank: MEDALS[rank - 1] ?? code(say.rank({ rank })),
        player: userText(userId),
        score: scoreText(catalog, board, score),
      }),
      rank <= MEDALS.length &&
        smallPrint(
          progressBar(score, kind === 'collection' ? catalog.current.items.length : (leaders[0]?.score ?? score)),
        ),
    );
  const player = userText(viewer.userId);
  return {
    audience: 'channel',
    embeds: [
      {
        title: say.title({ board: boardName(catalog, board) }),
        description: lines(
          smallPrint(countedAt ? say.meaningAsCounted({ kind, when: timeText(countedAt) }) : say.meaning({ kind })),
          lines(...page.entries.map(lineOf)) || say.nobody(),
          '',
          own
            ? say.ownPlace({ player, rank: own.rank, score: scoreText(catalog, board, own.score) })
            : spaced(say.unranked({ player }), say.wayIn({ kind })),
        ),
        color: COLORS.brand,
      },
    ],
    rows: [
      {
        target: pickBoardRoute.to({}),
        placeholder: say.rankBy(),
        choices: boardsAround(boardsOf(catalog), board).map((each) => ({
          value: each.id,
          label: boardName(catalog, each),
          description: say.meaning({ kind: each.kind }),
          emoji: KIND_EMOJI[each.kind],
          selected: each === board,
        })),
      },
      pager(page, (number) => boardRoute.to({ page: number, board: board.id })),
      [LINKS.collection, LINKS.shop],
    ],
  };
}

/** A select's worth, centred on the shown one, so that a few picks reach any of a longer list. */
function boardsAround(boards: readonly Board[], shown: Board): readonly Board[] {
  const first = Math.min(boards.indexOf(shown) - Math.floor(DISCORD.choices / 2), boards.length - DISCORD.choices);
  return boards.slice(Math.max(0, first)).slice(0, DISCORD.choices);
}

function scoreText(catalog: Catalog, board: Board, score: number): Text {
  if ('currency' in board) return bundleText(catalog, [[board.currency, score]]);
  if (board.kind === 'collection') return say.collected({ count: score, total: catalog.current.items.length });
  return figure(score, { maximumFractionDigits: 4, notation: score < 1e21 ? 'standard' : 'scientific' });
}
