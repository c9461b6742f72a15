import { bundleText } from '../../catalog/amounts/text.ts';
import type { Catalog } from '../../catalog/catalog.ts';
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
import type { BundleEntry } from '../../kernel/bundle.ts';
import type { Text } from '../../messages/text.ts';
import { clipped, joined, lines, smallPrint, spaced } from '../../messages/text.ts';
import type { Moved } from './api.ts';
import { historyOf, pastOperation } from './api.ts';
import { say } from './messages.ts';

/** Ten of these, and their summaries, fit in a description. */
const LONGEST_MOVED = 240;

const pickOperationRoute = defineRoute('history-pick', {});

async function showHistory(
  { game, actor, locale, overview: { operationViews } }: Context,
  page: number,
): Promise<Screen> {
  const kinds = [...operationViews.keys()];
  const folded = kinds.filter((kind) => operationViews.get(kind)?.folds);
  const { catalog, entries, hasOlder } = await historyOf(game, actor, { kinds, folded, page }, (operation, catalog) => {
    const { number, at, kind } = operation;
    const view = operationViews.get(kind) as OperationView;
    return { number, kind, at, view, summary: locale.plain(clipped(view.summary(operation, { catalog }), 160)) };
  });
  const list = entries.flatMap(({ number, at, view, summary, moved, count }) => [
    spaced(view.emoji, clipped(summary, 120), count > 1 && say.times({ count })),
    smallPrint(joined([say.when({ number, when: timeText(at) }), movedText(catalog, moved)], ' · ')),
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

function movedText(catalog: Catalog, { spent, gained, isWhole }: Moved): Text {
  const isMoney = ([id]: BundleEntry): boolean => catalog.get(id).kind === 'currency';
  const signed = (keep: (entry: BundleEntry) => boolean): Text[] => [
    ...[...spent].filter(keep).map((entry) => say.spent({ amount: bundleText(catalog, [entry]) })),
    ...[...gained].filter(keep).map((entry) => say.gained({ amount: bundleText(catalog, [entry]) })),
  ];
  return joined(
    [...signed(isMoney), ...signed((entry) => !isMoney(entry)), !isWhole && say.more()],
    ' · ',
    LONGEST_MOVED,
  );
}

async function showDetails(context: Context, number: number, page: number): Promise<Screen> {
  const { game, actor, playerName, locale, overview } = context;
  const { player, operation, moneyThen } = await pastOperation(game, actor, number);
  const details = overview.operationViews.get(operation.kind)?.details;
  if (!details) throw outdated();
  return details(operation, { player, playerName, locale, page, moneyThen });
}

export const feature: Feature = {
  commands: [
    defineCommand({
      name: 'history',
      description: say.command(),
      help: { topic: 'money' },
      run: (context) => showHistory(context, 0),
    }),
  ],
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
