import { time, userMention } from 'discord.js';
import { counted, lines, listed, plain } from '../../../../discord/legacy/text.ts';
import { holdingLine, rarestFirst } from '../../../../discord/legacy/things.ts';
import type { Screen } from '../../../../discord/screens/screen.ts';
import { inventoryRoute, LINKS } from '../../../../discord/widgets/links.ts';
import { COLORS } from '../../../../discord/widgets/notice.ts';
import type { Player } from '../../../../engine/game/player.ts';
import type { Operation } from '../../../../engine/ledger/operation.ts';
import { referenceOf } from '../../undo/reference.ts';
import { inspectRoute, pickUndoRoute } from '../routes.ts';

export interface Inspected {
  readonly operation: Operation;
  /** Plain text. */
  readonly summary: string;
  readonly standing: 'undoable' | 'undone' | 'final';
}

const NOTES: Record<Inspected['standing'], string> = {
  undoable: '',
  undone: ' · undone',
  final: ' · cannot be undone',
};

export function inspectScreen(player: Player, entries: readonly Inspected[], page: number, hasOlder: boolean): Screen {
  const { catalog, holdings, userId: user } = player;
  const money = holdings.filter((id) => catalog.get(id).kind === 'currency');
  const things = holdings.beyond(money);
  const list = (held: typeof holdings): string =>
    listed(
      rarestFirst(catalog, held).map((entry) => holdingLine(catalog, entry)),
      '\n',
      300,
    ) || 'None';
  const history = entries.map(({ operation: { number, at }, summary, standing }) =>
    lines(
      `**#${number}** ${plain(summary)}`,
      `-# \`${referenceOf(player, number)}\` · ${time(at, 'R')}${NOTES[standing]}`,
    ),
  );
  return {
    embeds: [
      {
        description: `### 🔎 ${userMention(user)}`,
        fields: [
          { name: 'Money', value: list(money), inline: true },
          { name: `Things (${counted(things.ids.length, 'kind')})`, value: list(things), inline: true },
        ],
        color: COLORS.brand,
      },
      { title: 'Operations', description: history.join('\n') || 'Nothing older.', color: COLORS.brand },
    ],
    rows: [
      {
        target: pickUndoRoute.to({ user }),
        placeholder: 'Undo one…',
        choices: entries
          .filter(({ standing }) => standing === 'undoable')
          .map(({ operation: { number }, summary }) => ({ value: String(number), label: `#${number} ${summary}` })),
      },
      [
        page > 0 && { target: inspectRoute.to({ user, page: page - 1 }), label: 'Newer' },
        hasOlder && { target: inspectRoute.to({ user, page: page + 1 }), label: 'Older' },
        { ...LINKS.inventory, target: inventoryRoute.to({ page: 0, user, filter: '' }), label: 'Their inventory' },
      ],
    ],
  };
}
