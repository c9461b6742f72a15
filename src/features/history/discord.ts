import { defineCommand } from '../../discord/command.ts';
import type { Context } from '../../discord/context.ts';
import { type Feature, handle } from '../../discord/feature.ts';
import type { OperationView } from '../../discord/operation-view.ts';
import { defineRoute } from '../../discord/screens/route.ts';
import type { Screen } from '../../discord/screens/screen.ts';
import { historyRoute, LINKS, operationRoute } from '../../discord/widgets/links.ts';
import { timeText } from '../../discord/widgets/mentions.ts';
import { COLORS } from '../../discord/widgets/notice.ts';
import { outdated } from '../../engine/game/refusals.ts';
import { clipped, lines, smallPrint, spaced } from '../../messages/text.ts';
import { historyOf, pastOperation } from './api.ts';
import { say } from './messages.ts';

const pickOperationRoute = defineRoute('history-pick', {});

async function showHistory(
  { game, actor, locale, overview: { operationViews } }: Context,
  page: number,
): Promise<Screen> {
  const kinds = [...operationViews.keys()];
  const { entries, hasOlder } = await historyOf(game, actor, { kinds, page }, (operation, catalog) => {
    const { number, at, kind } = operation;
    const view = operationViews.get(kind) as OperationView;
    return { number, at, view, summary: locale.plain(clipped(view.summary(operation, { catalog }), 160)) };
  });
  const list = entries.flatMap(({ number, at, view, summary }) => [
    spaced(view.emoji, summary),
    smallPrint(say.when({ number, when: timeText(at) })),
  ]);
  return {
    embeds: [{ title: say.title(), description: lines(...list) || say.nothingOlder(), color: COLORS.brand }],
    rows: [
      {
        target: pickOperationRoute.to({}),
        placeholder: say.pick(),
        choices: entries
          .filter(({ view }) => view.details)
          .map(({ number, view, summary }) => ({
            value: String(number),
            label: say.choice({ number, summary }),
            emoji: view.emoji,
          })),
      },
      [
        page > 0 && { target: historyRoute.to({ page: page - 1 }), label: say.newer() },
        hasOlder && { target: historyRoute.to({ page: page + 1 }), label: say.older() },
        LINKS.shop,
        LINKS.inventory,
      ],
    ],
  };
}

async function showDetails(context: Context, number: number, page: number): Promise<Screen> {
  const { game, actor, playerName, locale, overview } = context;
  const { player, operation } = await pastOperation(game, actor, number);
  const details = overview.operationViews.get(operation.kind)?.details;
  if (!details) throw outdated();
  return details(operation, { player, playerName, locale, page });
}

export const feature: Feature = {
  commands: [defineCommand({ name: 'history', description: say.command(), run: (context) => showHistory(context, 0) })],
  handlers: [
    handle(historyRoute, (context, { page }) => showHistory(context, page)),
    handle(operationRoute, async (context, { number, page }) => ({
      ...(await showDetails(context, number, page)),
      placement: 'in-place',
    })),
    handle(pickOperationRoute, async (context, _args, { picked }) => {
      const screen = await showDetails(context, Number(picked), 0);
      return { ...screen, rows: [...(screen.rows ?? []), [{ ...LINKS.history, label: say.back() }]] };
    }),
  ],
};
