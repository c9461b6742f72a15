import { time, userMention } from 'discord.js';
import type { Catalog } from '../../../catalog/catalog.ts';
import { bundle } from '../../../discord/legacy/amounts.ts';
import { pageOf, pager } from '../../../discord/legacy/paging.ts';
import { grouped, lines, plain } from '../../../discord/legacy/text.ts';
import { DISCORD } from '../../../discord/screens/limits.ts';
import { defineRoute } from '../../../discord/screens/route.ts';
import type { Screen } from '../../../discord/screens/screen.ts';
import { LINKS } from '../../../discord/widgets/links.ts';
import { COLORS } from '../../../discord/widgets/notice.ts';
import type { Player } from '../../../engine/game/player.ts';
import { type Board, boardsOf } from '../boards.ts';
import type { Place, Ranking } from '../service.ts';

export const boardRoute = defineRoute('board', { page: 'number', board: 'text' });
export const pickBoardRoute = defineRoute('board-pick', {});

const PAGE_SIZE = 10;
const MEDALS = ['🥇', '🥈', '🥉'];

const KINDS: Record<Board['kind'], { readonly emoji: string; readonly meaning: string; readonly wayIn: string }> = {
  currency: { emoji: '💰', meaning: 'The largest balances', wayIn: '/daily and /sell add to a balance.' },
  collection: { emoji: '📖', meaning: 'The most different items collected', wayIn: 'Open a box from /shop.' },
  stat: { emoji: '⚡', meaning: 'The highest totals over all items held', wayIn: 'Find items that have it in /shop.' },
  deal: { emoji: '💼', meaning: 'The largest payouts of one game', wayIn: 'Play a game of /deal.' },
};

export function leaderboardScreen(viewer: Player, board: Board, ranking: Ranking, pageNumber: number): Screen {
  const { catalog } = viewer;
  const { leaders, own, countedAt } = ranking;
  const { meaning, wayIn } = KINDS[board.kind];
  const page = pageOf(leaders, pageNumber, PAGE_SIZE);
  const lineOf = ({ rank, userId, score }: Place): string =>
    `${MEDALS[rank - 1] ?? `\`#${grouped(rank)}\``} ${userMention(userId)} · **${scoreLabel(catalog, board, score)}**`;
  const standing = own
    ? `is **#${grouped(own.rank)}** with ${scoreLabel(catalog, board, own.score)}.`
    : `is not on this board yet. ${wayIn}`;
  return {
    audience: 'channel',
    embeds: [
      {
        title: `🏆 Leaderboard · ${plain(board.name)}`,
        description: lines(
          `-# ${meaning}${countedAt ? `, as counted ${time(countedAt, 'R')}` : ''}`,
          page.entries.map(lineOf).join('\n') || 'Nobody is ranked yet.',
          '',
          `${userMention(viewer.userId)} ${standing}`,
        ),
        color: COLORS.brand,
      },
    ],
    rows: [
      {
        target: pickBoardRoute.to({}),
        placeholder: 'Rank by…',
        choices: boardsAround(boardsOf(catalog), board).map((each) => ({
          value: each.id,
          label: each.name,
          description: KINDS[each.kind].meaning,
          emoji: KINDS[each.kind].emoji,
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

function scoreLabel(catalog: Catalog, board: Board, score: number): string {
  if ('currency' in board) return bundle(catalog, [[board.currency, score]]);
  if (board.kind === 'collection') return `${grouped(score)} / ${grouped(catalog.current.items.length)}`;
  return score.toLocaleString('en-US', {
    maximumFractionDigits: 4,
    notation: score < 1e21 ? 'standard' : 'scientific',
  });
}
