import type { Origin, Summary } from '../../../catalog/tables.ts';
import type { Suggestion } from '../../../discord/options.ts';
import { defineRoute } from '../../../discord/screens/route.ts';
import type { Button, Screen } from '../../../discord/screens/screen.ts';
import { LINKS } from '../../../discord/widgets/links.ts';
import { timeText, userText } from '../../../discord/widgets/mentions.ts';
import { COLORS, notice } from '../../../discord/widgets/notice.ts';
import { pager } from '../../../discord/widgets/paging.ts';
import type { Locale } from '../../../messages/locale.ts';
import { bold, clipped, figure, joined, lines, marked, type Text } from '../../../messages/text.ts';
import {
  type Applied,
  countsText,
  type Exported,
  holdersText,
  type Preview,
  type Proposed,
  reportText,
  sectionsOf,
  type VersionEntry,
  type VersionPage,
  writeLines,
} from '../api.ts';
import { say } from '../messages.ts';
import { excerptOf, textFile } from './excerpt.ts';

export const applyRoute = defineRoute('reseed-apply', { draft: 'text' }, { commits: true });
export const discardRoute = defineRoute('reseed-discard', { draft: 'text' }, { commits: true });
export const versionsRoute = defineRoute('versions', { page: 'number' });
export const rollbackRoute = defineRoute('rollback', { version: 'number' });
export const pickRollbackRoute = defineRoute('rollback-pick', {});
export const exportRoute = defineRoute('catalog-export', {});

export const VERSIONS: Button = { target: versionsRoute.to({ page: 0 }), label: say.versions(), emoji: '🗂️' };
export const EXPORT: Button = { target: exportRoute.to({}), label: say.export(), emoji: '📤' };

/** Five sections of this length, and the heading, fit in one embed. */
const SECTION_CHARACTERS = 1_000;
/** For the names of a version's files, together. */
const NAME_CHARACTERS = { inPreview: 150, inList: 100 };
const INDENT = '\u2003';

export async function previewScreen(locale: Locale, { preview, draft }: Proposed): Promise<Screen> {
  if (draft === undefined) return noChangeScreen(locale, preview);
  const { summary, basedOn } = preview;
  const sections = await sectionsOf(locale, preview);
  const excerpts = sections.map((section) => ({ ...section, ...excerptOf(locale, section.lines, SECTION_CHARACTERS) }));
  const description = lines(
    say.previewFrom({ ...originValues(summary.origin, NAME_CHARACTERS.inPreview), counts: countsText(summary) }),
    holdersText(preview),
    say.untilApplied({ version: basedOn + 1 }),
  );
  return {
    embeds: [
      {
        title: say.previewTitle({ name: summary.name }),
        description,
        color: preview.changes.warnings.count > 0 ? COLORS.caution : COLORS.brand,
        fields: excerpts.map(({ title, lines, text }) => ({
          name: say.sectionTitle({ title, count: lines.length }),
          value: text,
        })),
      },
    ],
    files: excerpts.every(({ isWhole }) => isWhole) ? [] : [textFile(locale, 'changes.txt', reportText(sections))],
    rows: [
      [
        { target: applyRoute.to({ draft }), label: say.apply(), style: 'success' },
        { target: discardRoute.to({ draft }), label: say.cancel() },
      ],
    ],
  };
}

async function noChangeScreen(locale: Locale, { basedOn, changes }: Preview): Promise<Screen> {
  const warnings = await writeLines(locale, changes.warnings);
  const { text, isWhole } = excerptOf(locale, warnings, SECTION_CHARACTERS);
  return {
    ...notice(lines(say.noChange({ version: basedOn }), warnings.length > 0 && text), EXPORT, VERSIONS),
    files: isWhole ? [] : [textFile(locale, 'warnings.txt', warnings.join('\n'))],
  };
}

export function appliedScreen({ version, summary }: Applied): Screen {
  const description = lines(say.applied({ name: summary.name, counts: countsText(summary) }), say.playersKeepAll());
  const undo = version > 1 && { target: rollbackRoute.to({ version: version - 1 }), label: say.rollBack(), emoji: '↩️' };
  return {
    embeds: [{ title: say.appliedTitle({ version }), description, color: COLORS.success }],
    rows: [[LINKS.shop, undo, VERSIONS]],
  };
}

export function discardedScreen(isDiscarded: boolean): Screen {
  return notice(isDiscarded ? say.cancelled() : say.alreadyApplied(), VERSIONS);
}

export function exportScreen({ version, catalog, sheet, workbook }: Exported): Screen {
  const description = lines(say.exportedSheet(), say.exportedCatalog(), say.previewComesFirst());
  return {
    embeds: [{ title: say.exportTitle({ version }), description, color: COLORS.brand }],
    files: [
      { name: 'catalog.yaml', data: Buffer.from(catalog) },
      { name: 'items.csv', data: Buffer.from(sheet) },
      { name: 'items.xlsx', data: Buffer.from(workbook) },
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
  const day = appliedAt.toISOString().slice(0, 10);
  const what = summary ? versionFrom(summary) : say.firstCatalog();
  return { name: joined([figure(version, { useGrouping: false }), day, what], ' · '), value: version };
}

function versionLines({ version, summary, appliedBy, appliedAt }: VersionEntry, isLive: boolean): Text {
  const title = isLive ? say.liveVersion({ version }) : bold(say.version({ version }));
  const author = summary && (appliedBy ? userText(appliedBy) : say.commandLine());
  const what = summary ? say.about({ entry: versionFrom(summary), facts: countsText(summary) }) : say.firstCatalog();
  return lines(joined([title, timeText(appliedAt, 'f'), author], ' · '), marked(INDENT, what));
}

function versionFrom({ name, origin }: Summary): Text {
  return say.versionFrom({ catalog: clipped(name, 100), ...originValues(origin, NAME_CHARACTERS.inList) });
}

/** For the messages that say where a version came from. */
function originValues(origin: Origin, most: number): { origin: string; name: Text; sheet: Text; version: number } {
  if (origin.kind === 'default' || origin.kind === 'rollback') {
    return { origin: origin.kind, name: '', sheet: '', version: origin.kind === 'rollback' ? origin.to : 0 };
  }
  const [kind, name = '', sheet] =
    origin.kind === 'files' ? ['file', ...origin.names] : ['preset', origin.id, origin.sheet];
  return sheet === undefined
    ? { origin: kind, name: clipped(name, most), sheet: '', version: 0 }
    : { origin: `${kind}WithSheet`, name: clipped(name, most / 2), sheet: clipped(sheet, most / 2), version: 0 };
}
