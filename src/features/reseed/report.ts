import type { Summary } from '../../catalog/tables.ts';
import type { Locale } from '../../messages/locale.ts';
import type { Text } from '../../messages/text.ts';
import { clipped } from '../../messages/text.ts';
import type { FetchStatus } from './fetching/addresses.ts';
import { writeLines } from './long-list.ts';
import { say } from './messages.ts';
import type { Preview } from './proposal.ts';

// A preview in plain text, which Discord and the command line share.

export interface WrittenChanges {
  readonly added: readonly string[];
  readonly changed: readonly string[];
  readonly retired: readonly { readonly id: string | undefined; readonly label: string; readonly holders: number }[];
  readonly boxes: readonly string[];
  readonly warnings: readonly string[];
  readonly notes: readonly string[];
}

export interface ReportSection {
  readonly title: string;
  readonly lines: readonly string[];
  /** It has a line for each thing, and so is the first to be cut short. */
  readonly isListing?: boolean;
  readonly isBoxes?: boolean;
}

export async function writeChanges(locale: Locale, { changes, holders, notes }: Preview): Promise<WrittenChanges> {
  const labels = await writeLines(locale, changes.retired);
  return {
    added: await writeLines(locale, changes.added),
    changed: await writeLines(locale, changes.changed),
    retired: labels.map((label, index) => {
      const id = changes.retiredIds[index];
      return { id, label, holders: holders.byId.get(id ?? '') ?? 0 };
    }),
    boxes: await writeLines(locale, changes.boxes),
    warnings: await writeLines(locale, changes.warnings),
    notes: await writeLines(locale, notes),
  };
}

export async function sectionsOf(locale: Locale, preview: Preview): Promise<ReportSection[]> {
  const { warnings, notes, added, changed, retired, boxes } = await writeChanges(locale, preview);
  const mostHeldFirst = retired
    .map(({ id, label, holders }) => ({ entry: label, players: id === undefined ? -1 : holders }))
    .sort((a, b) => b.players - a.players)
    .map((held) => (held.players < 0 ? held.entry : say.heldBy(held)));
  return [
    { title: say.warnings(), lines: warnings },
    { title: say.notes(), lines: notes },
    { title: say.added(), lines: added, isListing: true },
    { title: say.changed(), lines: changed, isListing: true },
    { title: say.retired(), lines: await writeLines(locale, mostHeldFirst), isListing: true },
    { title: say.boxes(), lines: boxes, isBoxes: true },
  ].flatMap((section) => (section.lines.length > 0 ? { ...section, title: locale.plain(section.title) } : []));
}

export function reportText(sections: readonly ReportSection[]): string {
  const indented = (line: string): string => `  ${line.replaceAll('\n', '\n    ')}`;
  return sections.map(({ title, lines }) => [title, ...lines.map(indented)].join('\n')).join('\n\n');
}

export function fetchFailures({ failed }: FetchStatus): Text[] {
  return failed.map(({ address, fault }) => say.fetchFailed({ address: clipped(address, 200), fault }));
}

export function countsText({ added, changed, retired }: Summary): Text {
  return say.counts({ added, changed, retired });
}

export function holdersText({ holders: { total } }: Preview): Text | undefined {
  return total === 0 ? undefined : say.holders({ players: total });
}
