import { time } from 'discord.js';
import type { Story } from '../../discord/feature.ts';
import { defineRoute } from '../../discord/route.ts';
import type { Screen } from '../../discord/screen.ts';
import { clip, plain } from '../../discord/text.ts';
import type { Player } from '../../game/player.ts';
import type { Operation } from '../../ledger/operation.ts';
import { historyRoute, LINKS } from '../../ui/links.ts';
import { COLORS } from '../../ui/notice.ts';

export const pickOperationRoute = defineRoute('history-pick', {});

export interface HistoryPage {
  readonly entries: readonly { readonly operation: Operation; readonly story: Story }[];
  readonly number: number;
  readonly hasOlder: boolean;
}

export function historyScreen(player: Player, { entries, number, hasOlder }: HistoryPage): Screen {
  const told = entries.map(({ operation, story }) => ({ operation, story, text: story.summary(operation, player) }));
  const list = told.map(
    ({ operation, story, text }) =>
      `${story.emoji} ${plain(clip(text, 160))}\n-# #${operation.number} · ${time(operation.at, 'R')}`,
  );
  return {
    embeds: [{ title: '📜 Your history', description: list.join('\n') || 'Nothing older.', color: COLORS.brand }],
    rows: [
      {
        target: pickOperationRoute.to({}),
        placeholder: 'See one in full…',
        choices: told
          .filter(({ story }) => story.details)
          .map(({ operation, story, text }) => ({
            value: String(operation.number),
            label: `#${operation.number} ${text}`,
            emoji: story.emoji,
          })),
      },
      [
        number > 0 && { target: historyRoute.to({ page: number - 1 }), label: 'Newer' },
        hasOlder && { target: historyRoute.to({ page: number + 1 }), label: 'Older' },
        LINKS.shop,
        LINKS.inventory,
      ],
    ],
  };
}
