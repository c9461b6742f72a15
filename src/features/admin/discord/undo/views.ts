import type { Catalog } from '../../../../catalog/catalog.ts';
import type { Overview } from '../../../../discord/context.ts';
import { explain } from '../../../../discord/feature.ts';
import { showOperation } from '../../../../discord/operation-view.ts';
import type { Screen } from '../../../../discord/screens/screen.ts';
import { bundleText } from '../../../../discord/widgets/amounts.ts';
import { userText } from '../../../../discord/widgets/mentions.ts';
import { COLORS, notice } from '../../../../discord/widgets/notice.ts';
import { nameOf } from '../../../../discord/widgets/things.ts';
import type { Done } from '../../../../engine/game/action.ts';
import type { Server } from '../../../../engine/game/player.ts';
import type { Operation } from '../../../../engine/ledger/operation.ts';
import { clipped, escaped, lines, smallPrint, type Text } from '../../../../messages/text.ts';
import {
  alreadyUndone,
  goodsGone,
  levelMoved,
  notUndoable,
  type Reversal,
  type UndoPreview,
  undoOperation,
  unknownOperation,
} from '../../api.ts';
import { say } from '../../messages.ts';
import { lackingNotice } from '../goods/views.ts';
import { inspectButton, undoButton } from '../routes.ts';

/** The line that `/history` gives. */
export function summaryOf(overview: Overview, server: Server, operation: Operation): Text {
  const summary = overview.operationViews.get(operation.kind)?.summary(operation, server) ?? operation.kind;
  return escaped(clipped(summary, 120));
}

function reversalLines(catalog: Catalog, { taken, returned }: Reversal): Text {
  return lines(
    say.takenBack({ goods: bundleText(catalog, taken) }),
    say.givenBack({ goods: bundleText(catalog, returned) }),
    smallPrint(say.onlyHoldingsChange()),
  );
}

export function confirmUndoScreen(overview: Overview, { player, operation, reversal }: UndoPreview): Screen {
  const { catalog, userId } = player;
  const description = lines(
    say.labelled({ label: userText(userId), value: summaryOf(overview, player, operation) }),
    '',
    reversalLines(catalog, reversal),
  );
  return {
    embeds: [{ title: say.undoTitle({ number: reversal.undone }), description, color: COLORS.caution }],
    rows: [[undoButton(userId, reversal.undone), { ...inspectButton(userId), label: say.back(), emoji: undefined }]],
  };
}

export function undoneScreen({ operation: { outcome }, player: { catalog, userId } }: Done<Reversal>): Screen {
  const description = lines(
    say.undid({ number: outcome.undone, player: userText(userId) }),
    reversalLines(catalog, outcome),
  );
  return { embeds: [{ description, color: COLORS.success }], rows: [[inspectButton(userId)]] };
}

export const operationViews = [
  showOperation(undoOperation, {
    emoji: '↩️',
    inStats: say.undosInStats(),
    summary: ({ outcome: { undone, taken, returned } }, { catalog }) =>
      say.undoSummary({ number: undone, taken: bundleText(catalog, taken), returned: bundleText(catalog, returned) }),
  }),
];

export const explanations = [
  explain(unknownOperation, () => notice(say.unknownOperation())),
  explain(notUndoable, ({ player, operation }, { overview }) =>
    notice(
      say.notUndoable({ number: operation.number, summary: summaryOf(overview, player, operation) }),
      inspectButton(player.userId),
    ),
  ),
  explain(alreadyUndone, ({ userId, undone }) => notice(say.alreadyUndone({ number: undone }), inspectButton(userId))),
  explain(goodsGone, ({ player, missing }) =>
    lackingNotice(
      say.goodsGone({ player: userText(player.userId), goods: bundleText(player.catalog, missing) }),
      player,
      missing.ids,
    ),
  ),
  explain(levelMoved, ({ userId, upgrade }) =>
    notice(say.levelMoved({ upgrade: nameOf(upgrade) }), inspectButton(userId)),
  ),
];
