import type { Origin, Summary } from '../../../catalog/tables.ts';
import type { Suggestion } from '../../../discord/options.ts';
import { defineRoute } from '../../../discord/screens/route.ts';
import type { Button, Screen } from '../../../discord/screens/screen.ts';
import { LINKS } from '../../../discord/widgets/links.ts';
import { timeText, userText } from '../../../discord/widgets/mentions.ts';
import { COLORS, notice } from '../../../discord/widgets/notice.ts';
import { pager } from '../../../discord/widgets/paging.ts';
import { bold, calendarDay, clipped, figure, joined, lines, marked, type Text } from '../../../messages/text.ts';
import type { ExportedPart } from '../api.ts';
import { type Applied, countsText, type Exported, type VersionEntry, type VersionPage } from '../api.ts';
import { say } from '../messages.ts';

export const versionsRoute = defineRoute('versions', { page: 'number' });
export const rollbackRoute = defineRoute('rollback', { version: 'number' });
export const pickRollbackRoute = defineRoute('rollback-pick', {});
export const exportRoute = defineRoute('catalog-export', {});

export const exportZipRoute = defineRoute('catalog-zip', { version: 'number', part: 'number' });

export const VERSIONS: Button = { target: versionsRoute.to({ page: 0 }), label: say.versions(), emoji: '🗂️' };
export const EXPORT: Button = { target: exportRoute.to({}), label: say.export(), emoji: '📤' };

/** For the names of a version's files, together. */
const NAME_CHARACTERS = 100;
const INDENT = '\u2003';

export function appliedScreen({ version, summary }: Applied): Screen {
  const description = lines(say.applied({ name: summary.name, counts: countsText(summary) }), say.playersKeepAll());
  const undo = version > 1 && { target: rollbackRoute.to({ version: version - 1 }), label: say.rollBack(), emoji: '↩️' };
  return {
    embeds: [{ title: say.appliedTitle({ version }), description, color: COLORS.success }],
    rows: [[['edit', 'import'].includes(summary.origin.kind) && LINKS.editShop, LINKS.shop, undo, VERSIONS]],
  };
}

export function discardedScreen(isDiscarded: boolean): Screen {
  return notice(isDiscarded ? say.cancelled() : say.alreadyApplied(), LINKS.editShop, VERSIONS);
}

export function exportScreen({ version, catalog, sheet, workbook }: Exported): Screen {
  const description = lines(say.exportedSheet(), say.exportedCatalog(), say.previewComesFirst(), say.exportedArt());
  return {
    embeds: [{ title: say.exportTitle({ version }), description, color: COLORS.brand }],
    files: [
      { name: 'catalog.yaml', data: Buffer.from(catalog) },
      { name: 'items.csv', data: Buffer.from(sheet) },
      { name: 'items.xlsx', data: Buffer.from(workbook) },
    ],
    rows: [[{ target: exportZipRoute.to({ version, part: 0 }), label: say.exportZip(), emoji: '🖼️' }]],
    placement: 'new',
  };
}

export function zipScreen({ version, number, count, pictures, file }: ExportedPart): Screen {
  const description = lines(say.zipHolds({ pictures }), count > 1 && say.zipPart({ number: number + 1, count }));
  return {
    embeds: [{ title: say.zipTitle({ version }), description, color: COLORS.brand }],
    files: [file],
    rows: [
      [
        number + 1 < count && {
          target: exportZipRoute.to({ version, part: number + 1 }),
          label: say.nextPart(),
          style: 'primary',
        },
      ],
    ],
    placement: 'new',
  };
}

export function versionsScreen(page: VersionPage): Screen {
  const { entries, latest } = page;
  const choices = entries
    .filter(({ version }) => version !== latest)
    .map(({ version, summary }) => ({
      value: String(version),
      label: say.version({ version }),
      description: summary?.name,
    }));
  const description = lines(...entries.map((entry) => versionLines(entry, entry.version === latest)));
  return {
    embeds: [{ title: say.versionsTitle(), description, color: COLORS.brand }],
    rows: [
      { target: pickRollbackRoute.to({}), placeholder: say.pickRollback(), choices },
      [...pager(page, (number) => versionsRoute.to({ page: number })), EXPORT],
    ],
  };
}

export function versionSuggestion({ version, summary, appliedAt }: VersionEntry): Suggestion {
  const day = calendarDay(appliedAt);
  const what = summary ? versionFrom(summary) : say.firstCatalog();
  return { name: joined([figure(version, { useGrouping: false }), day, what], ' · '), value: version };
}

function versionLines({ version, summary, appliedBy, appliedAt }: VersionEntry, isLive: boolean): Text {
  const title = isLive ? say.liveVersion({ version }) : bold(say.version({ version }));
  const author = summary && summary.origin.kind !== 'fetch' && (appliedBy ? userText(appliedBy) : say.commandLine());
  const what = summary ? say.about({ entry: versionFrom(summary), facts: countsText(summary) }) : say.firstCatalog();
  return lines(joined([title, timeText(appliedAt, 'f'), author], ' · '), marked(INDENT, what));
}

function versionFrom({ name, origin }: Summary): Text {
  return say.versionFrom({ catalog: clipped(name, 100), ...originValues(origin, NAME_CHARACTERS) });
}

/** For the messages that say where a version came from. */
export function originValues(
  origin: Origin,
  most: number,
): { origin: string; name: Text; sheet: Text; version: number } {
  if ('name' in origin) return { origin: origin.kind, name: clipped(origin.name, most), sheet: '', version: 0 };
  if (origin.kind === 'default' || origin.kind === 'rollback' || origin.kind === 'fetch') {
    return { origin: origin.kind, name: '', sheet: '', version: origin.kind === 'rollback' ? origin.to : 0 };
  }
  const [kind, name = '', sheet] =
    origin.kind === 'files' ? ['file', ...origin.names] : ['preset', origin.id, origin.sheet];
  return sheet === undefined
    ? { origin: kind, name: clipped(name, most), sheet: '', version: 0 }
    : { origin: `${kind}WithSheet`, name: clipped(name, most / 2), sheet: clipped(sheet, most / 2), version: 0 };
}
