import { recordedUser } from '../../../discord/legacy/mention.ts';
import { pager } from '../../../discord/legacy/paging.ts';
import { clip, grouped, lines, plain } from '../../../discord/legacy/text.ts';
import type { Suggestion } from '../../../discord/options.ts';
import type { Screen } from '../../../discord/screens/screen.ts';
import { LINKS } from '../../../discord/widgets/links.ts';
import { COLORS, notice } from '../../../discord/widgets/notice.ts';
import type { Applied } from '../drafts.ts';
import { excerptOf, textFile } from '../excerpt.ts';
import { countsText, holdersText, originText, reportText, sectionsOf } from '../report.ts';
import type { Preview } from '../service.ts';
import type { Exported, VersionEntry, VersionPage } from '../versions.ts';
import {
  applyRoute,
  discardRoute,
  EXPORT,
  pickRollbackRoute,
  rollbackRoute,
  VERSIONS,
  versionsRoute,
} from './routes.ts';

/** Five sections of this length, and the heading, fit in one embed. */
const SECTION_CHARACTERS = 1_000;
const LONGEST_ORIGIN = 150;
const FIRST_CATALOG = 'The catalog that the server started with';

export function previewScreen(preview: Preview, draft: string): Screen {
  const { summary, basedOn } = preview;
  const sections = sectionsOf(preview);
  const excerpts = sections.map((section) => ({ ...section, ...excerptOf(section.lines, SECTION_CHARACTERS) }));
  const description = lines(
    `From ${clip(plain(originText(summary.origin)), LONGEST_ORIGIN)}: **${countsText(summary)}**.`,
    holdersText(preview),
    `Nothing changes until you press Apply, which makes this version ${basedOn + 1}.`,
  );
  return {
    embeds: [
      {
        title: `Preview: ${plain(summary.name)}`,
        description,
        color: preview.changes.warnings.length > 0 ? COLORS.caution : COLORS.brand,
        fields: excerpts.map(({ title, lines, text }) => ({
          name: `${title} (${grouped(lines.length)})`,
          value: text,
        })),
      },
    ],
    files: excerpts.every(({ isWhole }) => isWhole) ? [] : [textFile('changes.txt', reportText(sections))],
    rows: [
      [
        { target: applyRoute.to({ draft }), label: 'Apply', style: 'success' },
        { target: discardRoute.to({ draft }), label: 'Cancel' },
      ],
    ],
  };
}

export function noChangeScreen({ basedOn, changes: { warnings } }: Preview): Screen {
  const text = lines(
    `No change: that is what the shop has now, as version ${basedOn}.`,
    warnings.length > 0 && excerptOf(warnings, SECTION_CHARACTERS).text,
  );
  const isWhole = excerptOf(warnings, SECTION_CHARACTERS).isWhole;
  return { ...notice(text, EXPORT, VERSIONS), files: isWhole ? [] : [textFile('warnings.txt', warnings.join('\n'))] };
}

export function appliedScreen({ version, summary }: Applied): Screen {
  const description = `**${plain(summary.name)}**: ${countsText(summary)}.\nPlayers see it on their next action, and keep all that they own.`;
  const undo = version > 1 && { target: rollbackRoute.to({ version: version - 1 }), label: 'Roll back', emoji: '↩️' };
  return {
    embeds: [{ title: `Version ${version} is live`, description, color: COLORS.success }],
    rows: [[LINKS.shop, undo, VERSIONS]],
  };
}

export function discardedScreen(isDiscarded: boolean): Screen {
  const text = isDiscarded
    ? 'Cancelled. The shop is as it was.'
    : 'That preview has already been applied. To undo it, roll back to the version before.';
  return notice(text, VERSIONS);
}

export function exportScreen({ version, catalog, sheet }: Exported): Screen {
  const description = lines(
    '**items.csv** opens in any spreadsheet. Edit it, save it as CSV UTF-8, and attach it to `/admin reseed` as `items`.',
    '**catalog.yaml** is the whole shop, with its boxes and odds. Attach it as `file`.',
    'Either way you see a preview first.',
  );
  return {
    embeds: [{ title: `Version ${version} of the shop`, description, color: COLORS.brand }],
    files: [
      { name: 'catalog.yaml', data: Buffer.from(catalog) },
      { name: 'items.csv', data: Buffer.from(sheet) },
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
      label: `Version ${version}`,
      description: summary?.name,
    }));
  const description = entries.map((entry) => versionLines(entry, entry.version === latest)).join('\n');
  return {
    embeds: [{ title: 'Versions of the shop', description, color: COLORS.brand }],
    rows: [
      { target: pickRollbackRoute.to({}), placeholder: 'Preview a rollback to…', choices },
      [...pager(page, (number) => versionsRoute.to({ page: number })), EXPORT],
    ],
  };
}

export function versionSuggestion({ version, summary, appliedAt }: VersionEntry): Suggestion {
  const what = summary ? `${summary.name}, from ${originText(summary.origin)}` : FIRST_CATALOG;
  return { name: `${version} · ${appliedAt.toISOString().slice(0, 10)} · ${what}`, value: version };
}

function versionLines({ version, summary, appliedBy, appliedAt }: VersionEntry, isLive: boolean): string {
  const heading = `**Version ${version}**${isLive ? ' (live)' : ''} · <t:${Math.floor(appliedAt.getTime() / 1000)}:f>`;
  if (!summary) return `${heading}\n\u2003${FIRST_CATALOG}`;
  return lines(
    `${heading} · ${appliedBy ? recordedUser(appliedBy) : 'the command line'}`,
    `\u2003${clip(plain(summary.name), 100)}, from ${clip(plain(originText(summary.origin)), 100)}: ${countsText(summary)}`,
  );
}
