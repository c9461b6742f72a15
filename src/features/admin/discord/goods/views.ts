import type { Thing } from '../../../../catalog/model.ts';
import { explain } from '../../../../discord/feature.ts';
import { showOperation } from '../../../../discord/operation-view.ts';
import type { Screen } from '../../../../discord/screens/screen.ts';
import { bundleText, quantityText } from '../../../../discord/widgets/amounts.ts';
import { userText } from '../../../../discord/widgets/mentions.ts';
import { COLORS, notice } from '../../../../discord/widgets/notice.ts';
import type { Done } from '../../../../engine/game/action.ts';
import type { Player } from '../../../../engine/game/player.ts';
import { code, lines, smallPrint, type Text } from '../../../../messages/text.ts';
import { type Returned, releasedBy } from '../../../market/api.ts';
import { type Adjustment, cannotHold, grantOperation, holdsTooFew, referenceOf, takeOperation } from '../../api.ts';
import { say } from '../../messages.ts';
import { cancelOrdersButton, inspectButton, undoButton } from '../routes.ts';

/** An upgrade is told by its name and level, and anything else by its amount. */
function holdingOf(
  { catalog, holdings, userId }: Player,
  { id, name }: Thing,
): { player: Text; amount: Text; name: Text; level: number } {
  const held = holdings.get(id);
  return { player: userText(userId), amount: quantityText(catalog, id, held), name, level: held };
}

function nowHasLine(player: Player, thing: Thing): Text {
  return (thing.kind === 'upgrade' ? say.nowHasLevel : say.nowHas)(holdingOf(player, thing));
}

function cannotHoldText(player: Player, thing: Thing, most: number): Text {
  const holding = holdingOf(player, thing);
  if (thing.kind === 'upgrade') return say.pastTopLevel({ ...holding, top: most });
  return thing.kind === 'pet' ? say.petOwnedOnce(holding) : say.pastHoldingLimit(holding);
}

export function adjustedScreen(done: 'granted' | 'took', { operation, player }: Done<Adjustment>): Screen {
  const { catalog, userId } = player;
  const { amounts } = operation.outcome;
  return {
    embeds: [
      {
        description: lines(
          say[done]({ goods: bundleText(catalog, amounts), player: userText(userId) }),
          ...amounts.map(([id]) => nowHasLine(player, catalog.get(id))),
          smallPrint(say.reference({ reference: code(referenceOf(player, operation.number)) })),
        ),
        color: COLORS.success,
      },
    ],
    rows: [[inspectButton(userId), undoButton(userId, operation.number)]],
  };
}

export function ordersCancelledScreen({ operation, player: { catalog, userId } }: Done<Returned>): Screen {
  const goods = bundleText(catalog, releasedBy(operation.outcome));
  return {
    embeds: [{ description: say.ordersCancelled({ player: userText(userId), goods }), color: COLORS.success }],
    rows: [[inspectButton(userId)]],
  };
}

/** Refuses an admin for goods that a player lacks, and leads to those of `ids` that are in escrow. */
export function lackingNotice(why: Text, player: Player, ids: readonly string[]): Screen {
  const listed = player.escrow.filter((id) => ids.includes(id));
  if (listed.isEmpty) return notice(why, inspectButton(player.userId));
  return notice(
    lines(why, say.alsoInEscrow({ goods: bundleText(player.catalog, listed) })),
    inspectButton(player.userId),
    cancelOrdersButton(player),
  );
}

export const operationViews = [
  showOperation(grantOperation, {
    emoji: '🎁',
    inStats: say.grantsInStats(),
    summary: ({ outcome }, { catalog }) => say.grantSummary({ goods: bundleText(catalog, outcome.amounts) }),
  }),
  showOperation(takeOperation, {
    emoji: '✂️',
    inStats: say.takesInStats(),
    summary: ({ outcome }, { catalog }) => say.takeSummary({ goods: bundleText(catalog, outcome.amounts) }),
  }),
];

export const explanations = [
  explain(cannotHold, ({ player, thing, most }) =>
    notice(cannotHoldText(player, thing, most), inspectButton(player.userId)),
  ),
  explain(holdsTooFew, ({ player, thing }) =>
    lackingNotice((thing.kind === 'upgrade' ? say.levelTooLow : say.holdsTooFew)(holdingOf(player, thing)), player, [
      thing.id,
    ]),
  ),
];
