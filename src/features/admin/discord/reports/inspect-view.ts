import type { Screen } from '../../../../discord/screens/screen.ts';
import { inventoryRoute, LINKS } from '../../../../discord/widgets/links.ts';
import { timeText, userText } from '../../../../discord/widgets/mentions.ts';
import { COLORS } from '../../../../discord/widgets/notice.ts';
import { holdingLine, rarestFirst } from '../../../../discord/widgets/things.ts';
import {
  bold,
  code,
  joined,
  lines,
  marked,
  type OptionalText,
  smallPrint,
  spaced,
  type Text,
} from '../../../../messages/text.ts';
import { type Inspected, type Inspection, referenceOf } from '../../api.ts';
import { say } from '../../messages.ts';
import { cancelOrdersButton, inspectRoute, pickUndoRoute } from '../routes.ts';

const NOTES: Record<Inspected['status'], OptionalText> = {
  undoable: undefined,
  undone: say.undoneNote(),
  final: say.finalNote(),
};

export function inspectScreen({ player, entries, hasOlder }: Inspection, page: number): Screen {
  const { catalog, holdings, userId: user } = player;
  const money = holdings.filter((id) => catalog.get(id).kind === 'currency');
  const things = holdings.beyond(money);
  const list = (held: typeof holdings): Text =>
    joined(
      rarestFirst(catalog, held).map((entry) => holdingLine(catalog, entry)),
      '\n',
      300,
    ) || say.emptyList();
  const history = entries.map(({ number, at, summary, status }) =>
    lines(
      spaced(bold(say.operationNumber({ number })), summary),
      smallPrint(joined([code(referenceOf(player, number)), timeText(at), NOTES[status]], ' · ')),
    ),
  );
  return {
    embeds: [
      {
        description: marked('### 🔎 ', userText(user)),
        fields: [
          { name: say.money(), value: list(money), inline: true },
          { name: say.things({ kinds: things.ids.length }), value: list(things), inline: true },
          ...(player.escrow.isEmpty ? [] : [{ name: say.inEscrow(), value: list(player.escrow) }]),
        ],
        color: COLORS.brand,
      },
      { title: say.operations(), description: lines(...history) || say.nothingOlder(), color: COLORS.brand },
    ],
    rows: [
      {
        target: pickUndoRoute.to({ user }),
        placeholder: say.pickToUndo(),
        choices: entries
          .filter(({ status }) => status === 'undoable')
          .map(({ number, summary }) => ({
            value: String(number),
            label: spaced(say.operationNumber({ number }), summary),
          })),
      },
      [
        page > 0 && { target: inspectRoute.to({ user, page: page - 1 }), label: say.newer() },
        hasOlder && { target: inspectRoute.to({ user, page: page + 1 }), label: say.older() },
        { ...LINKS.inventory, target: inventoryRoute.to({ page: 0, user, filter: '' }), label: say.theirInventory() },
        !player.escrow.isEmpty && cancelOrdersButton(player),
      ],
    ],
  };
}
