import { userMention } from 'discord.js';
import type { Catalog } from '../../../../catalog/catalog.ts';
import type { Overview } from '../../../../discord/context.ts';
import { explain } from '../../../../discord/feature.ts';
import { bundle, bundleText } from '../../../../discord/legacy/amounts.ts';
import { clip, lines, plain } from '../../../../discord/legacy/text.ts';
import { nameOf } from '../../../../discord/legacy/things.ts';
import { showOperation } from '../../../../discord/operation-view.ts';
import type { Screen } from '../../../../discord/screens/screen.ts';
import { COLORS, notice } from '../../../../discord/widgets/notice.ts';
import type { Done } from '../../../../engine/game/action.ts';
import type { Player } from '../../../../engine/game/player.ts';
import type { Operation } from '../../../../engine/ledger/operation.ts';
import { ENGLISH } from '../../../../messages/locale.ts';
import {
  alreadyUndone,
  goodsGone,
  levelMoved,
  notUndoable,
  type Reversal,
  undoOperation,
  unknownOperation,
} from '../../undo/rules.ts';
import { inspectButton, undoButton } from '../routes.ts';

const HOLDINGS_ONLY =
  '-# Only holdings change. Draws, pity, games and dailies are not wound back, and a purchase still counts against its limit and stock.';

/** Plain text, as `/history` gives it. */
export function summaryOf(overview: Overview, player: Player, operation: Operation): string {
  return clip(
    ENGLISH.plain(overview.operationViews.get(operation.kind)?.summary(operation, player) ?? operation.kind),
    120,
  );
}

function reversalLines(catalog: Catalog, { taken, returned }: Reversal): string {
  return lines(
    `Taken back: **${bundle(catalog, taken)}**`,
    `Given back: **${bundle(catalog, returned)}**`,
    HOLDINGS_ONLY,
  );
}

export function confirmUndoScreen({ catalog, userId }: Player, summary: string, reversal: Reversal): Screen {
  const description = lines(`${userMention(userId)}: ${plain(summary)}`, '', reversalLines(catalog, reversal));
  return {
    embeds: [{ title: `↩️ Undo #${reversal.undone}?`, description, color: COLORS.caution }],
    rows: [[undoButton(userId, reversal.undone), { ...inspectButton(userId), label: 'Back', emoji: undefined }]],
  };
}

export function undoneScreen({ operation: { outcome }, player: { catalog, userId } }: Done<Reversal>): Screen {
  const description = lines(`↩️ Undid #${outcome.undone} of ${userMention(userId)}.`, reversalLines(catalog, outcome));
  return { embeds: [{ description, color: COLORS.success }], rows: [[inspectButton(userId)]] };
}

export const operationViews = [
  showOperation(undoOperation, {
    emoji: '↩️',
    summary: ({ outcome: { undone, taken, returned } }, { catalog }) =>
      `An admin undid #${undone}: took back ${bundleText(catalog, taken)}, gave back ${bundleText(catalog, returned)}`,
  }),
];

const BY_HAND = 'Put it right with /admin grant and /admin take.';

export const explanations = [
  explain(unknownOperation, () =>
    notice('No operation in this server has that reference. Copy one whole from /admin inspect.'),
  ),
  explain(notUndoable, ({ player, operation }, { overview }) => {
    const what = `#${operation.number} (${plain(summaryOf(overview, player, operation))})`;
    return notice(
      `${what} cannot be undone: moving one player's holdings back would not reverse it. ${BY_HAND}`,
      inspectButton(player.userId),
    );
  }),
  explain(alreadyUndone, ({ userId, undone }) =>
    notice(`#${undone} has already been undone. Inspect shows how things stand.`, inspectButton(userId)),
  ),
  explain(goodsGone, ({ player: { catalog, userId }, missing }) =>
    notice(
      `${userMention(userId)} no longer has ${bundle(catalog, missing)}, so nothing was undone. ` +
        'Undo the later operation that spent it first, or use /admin grant and /admin take.',
      inspectButton(userId),
    ),
  ),
  explain(levelMoved, ({ userId, upgrade }) =>
    notice(
      `The level of ${nameOf(upgrade)} has changed since, so nothing was undone. Undo the later change first.`,
      inspectButton(userId),
    ),
  ),
];
