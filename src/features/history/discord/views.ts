import { time } from 'discord.js';
import type { OperationView } from '../../../discord/feature.ts';
import { defineRoute } from '../../../discord/screens/route.ts';
import type { Screen } from '../../../discord/screens/screen.ts';
import { clip, plain } from '../../../discord/text.ts';
import { historyRoute, LINKS } from '../../../discord/widgets/links.ts';
import { COLORS } from '../../../discord/widgets/notice.ts';
import type { Player } from '../../../engine/game/player.ts';
import type { Operation } from '../../../engine/ledger/operation.ts';

export const pickOperationRoute = defineRoute('history-pick', {});

export interface HistoryPage {
  readonly entries: readonly { readonly operation: Operation; readonly view: OperationView }[];
  readonly number: number;
  readonly hasOlder: boolean;
}

export function historyScreen(player: Player, { entries, number, hasOlder }: HistoryPage): Screen {
  const told = entries.map(({ operation, view }) => ({ operation, view, text: view.summary(operation, player) }));
  const list = told.map(
    ({ operation, view, text }) =>
      `${view.emoji} ${plain(clip(text, 160))}\n-# #${operation.number} · ${time(operation.at, 'R')}`,
  );
  return {
    embeds: [{ title: '📜 Your history', description: list.join('\n') || 'Nothing older.', color: COLORS.brand }],
    rows: [
      {
        target: pickOperationRoute.to({}),
        placeholder: 'See one in full…',
        choices: told
          .filter(({ view }) => view.details)
          .map(({ operation, view, text }) => ({
            value: String(operation.number),
            label: `#${operation.number} ${text}`,
            emoji: view.emoji,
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
