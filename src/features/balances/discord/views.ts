import { figureText, quantityText } from '../../../catalog/amounts/text.ts';
import type { Catalog } from '../../../catalog/catalog.ts';
import { quoted } from '../../../catalog/problem.ts';
import type { Explanation } from '../../../discord/feature.ts';
import { explain } from '../../../discord/feature.ts';
import { showOperation } from '../../../discord/operation-view.ts';
import type { Screen } from '../../../discord/screens/screen.ts';
import { progressBar } from '../../../discord/widgets/amounts.ts';
import { timeText, userText } from '../../../discord/widgets/mentions.ts';
import { COLORS, notice } from '../../../discord/widgets/notice.ts';
import type { Text } from '../../../messages/text.ts';
import { escaped, joined, lines, spaced } from '../../../messages/text.ts';
import { ADMIN_LINKS, balanceImportRoute } from '../../admin/discord/index.ts';
import { writeLines } from '../../reseed/api.ts';
import { excerptOf, textFile } from '../../reseed/discord/index.ts';
import {
  type BalanceChange,
  type BalanceImport,
  type BalancesPreview,
  currencyGone,
  importGone,
  importOperation,
  importUnderWay,
  importUndoOperation,
  isUnderWay,
  PREVIEW_HOURS,
  unreadableBalances,
} from '../api.ts';
import { say } from '../messages.ts';
import { applyRoute, askUndoRoute, discardRoute, undoRoute } from './routes.ts';

const ERROR_CHARACTERS = 2_000;
const NOTE_CHARACTERS = 900;

export function previewScreen(preview: BalancesPreview): Screen {
  const { pending, currency, columns, examples, notes, total, players, held } = preview;
  const { id, adds, members } = pending;
  const money = (units: number | bigint): Text => figureText(currency, units);
  const description = lines(
    say.total({ total: money(total), currency: currency.name }),
    say.columns({ id: quoted(columns.id), amounts: joined(columns.amounts.map(quoted), ' + ') }),
    '',
    players > 0 && (adds ? say.playersAdded : say.playersSet)({ count: players, held: money(held) }),
    players < members && say.newcomers({ count: members - players }),
  );
  const rows = examples.map(([userId, amount]) => say.example({ member: userText(userId), amount: money(amount) }));
  const fields = [
    { name: say.examples(), value: lines(...rows) },
    ...(notes.length > 0
      ? [
          {
            name: say.notes(),
            value: joined(
              notes.map((note) => spaced('•', escaped(note))),
              '\n',
              NOTE_CHARACTERS,
            ),
          },
        ]
      : []),
  ];
  const title = (adds ? say.addTitle : say.setTitle)({ count: members });
  return {
    embeds: [
      { title, description, fields, footer: { text: say.nothingYet({ hours: PREVIEW_HOURS }) }, color: COLORS.brand },
    ],
    rows: [
      [
        { target: applyRoute.to({ id }), label: say.apply(), style: 'success' },
        { target: discardRoute.to({ id }), label: say.cancel() },
      ],
    ],
  };
}

/** For an import that has been applied, at any stage since. */
export function statusScreen(catalog: Catalog, status: BalanceImport): Screen {
  if (isUnderWay(status)) return progressScreen(status);
  const { id, stage, adds, members, short, expiresAt } = status;
  const facts = { count: members, currency: catalog.get(status.currency).name };
  if (stage === 'undone') {
    const description = lines(say.wereUndone(facts), short > 0 && say.fellShort({ count: short }));
    return { embeds: [{ title: say.undoneTitle(), description, color: COLORS.success }], rows: [[ADMIN_LINKS.audit]] };
  }
  const description = lines(
    (adds ? say.wereAdded : say.wereSet)(facts),
    short > 0 && say.atLimit({ count: short }),
    say.undoUntil({ until: timeText(expiresAt, 'D') }),
  );
  return {
    embeds: [{ title: say.appliedTitle(), description, color: COLORS.success }],
    rows: [[ADMIN_LINKS.audit, { target: askUndoRoute.to({ id }), label: say.undo(), emoji: '↩️' }]],
  };
}

function progressScreen({ id, stage, done, members }: BalanceImport): Screen {
  const description = lines(spaced(progressBar(done, members), say.progress({ done, all: members })), say.goesOn());
  return {
    embeds: [
      { title: stage === 'applying' ? say.applyingTitle() : say.undoingTitle(), description, color: COLORS.brand },
    ],
    rows: [[{ target: balanceImportRoute.to({ id }), label: say.refresh() }]],
  };
}

export function askUndoScreen({ id, members }: BalanceImport): Screen {
  return {
    embeds: [{ title: say.undoTitle({ count: members }), description: say.undoEffect(), color: COLORS.caution }],
    rows: [
      [
        { target: balanceImportRoute.to({ id }), label: say.back() },
        { target: undoRoute.to({ id }), label: say.confirm(), style: 'danger' },
      ],
    ],
  };
}

function changeOf(catalog: Catalog, { currency, before, after }: BalanceChange): { before: Text; after: Text } {
  return { before: quantityText(catalog, currency, before), after: quantityText(catalog, currency, after) };
}

export const operationViews = [
  showOperation(importOperation, {
    emoji: '💰',
    inStats: say.importsInStats(),
    summary: ({ outcome }, { catalog }) => say.importSummary(changeOf(catalog, outcome)),
  }),
  showOperation(importUndoOperation, {
    emoji: '↩️',
    inStats: say.undosInStats(),
    summary: ({ outcome }, { catalog }) => say.undoSummary(changeOf(catalog, outcome)),
  }),
];

export const explanations: Explanation[] = [
  explain(unreadableBalances, async ({ errors, count }, { locale }) => {
    const written = await writeLines(locale, errors);
    const { text, isWhole } = excerptOf(locale, written, ERROR_CHARACTERS);
    const description = lines(text, count > errors.length && say.firstErrors({ count: errors.length }), '', say.mend());
    return {
      embeds: [{ title: say.errorsTitle({ count }), description, color: COLORS.caution }],
      files: isWhole ? [] : [textFile(locale, 'errors.txt', written.join('\n'))],
    };
  }),
  explain(importGone, () => notice(say.gone())),
  explain(currencyGone, () => notice(say.currencyGone())),
  explain(importUnderWay, ({ id }) => ({
    ...notice(say.underWay(), { target: balanceImportRoute.to({ id }), label: say.showProgress() }),
    placement: 'new',
  })),
];
