import type { Origin, Summary } from '../../catalog/tables.ts';
import { counted, grouped } from '../../discord/legacy/text.ts';
import type { Preview } from './service.ts';

// A preview in plain text, which Discord and the command line share.

export interface ReportSection {
  readonly title: string;
  readonly lines: readonly string[];
}

export function sectionsOf({ changes, holders }: Preview): ReportSection[] {
  const retired = changes.retired
    .map(({ id, label }) => ({ label, players: id === undefined ? -1 : (holders.byId.get(id) ?? 0) }))
    .sort((a, b) => b.players - a.players)
    .map(({ label, players }) => (players < 0 ? label : `${label}: held by ${playersText(players)}`));
  return [
    { title: 'Warnings', lines: changes.warnings },
    { title: 'Added', lines: changes.added },
    { title: 'Changed', lines: changes.changed },
    { title: 'Retired', lines: retired },
    { title: 'Boxes', lines: changes.boxes },
  ].filter(({ lines }) => lines.length > 0);
}

export function reportText(sections: readonly ReportSection[]): string {
  const indented = (line: string): string => `  ${line.replaceAll('\n', '\n    ')}`;
  return sections.map(({ title, lines }) => [title, ...lines.map(indented)].join('\n')).join('\n\n');
}

export function countsText({ added, changed, retired }: Summary): string {
  return `${grouped(added)} added, ${grouped(changed)} changed, ${grouped(retired)} retired`;
}

export function holdersText({ holders: { total } }: Preview): string | undefined {
  if (total === 0) return undefined;
  return `${playersText(total)} ${total === 1 ? 'holds' : 'hold'} something that is retired, and will keep it.`;
}

export function originText(origin: Origin): string {
  if (origin.kind === 'files') return origin.names.join(' with ');
  return origin.kind === 'rollback' ? `a rollback to version ${origin.to}` : 'the default catalog';
}

function playersText(count: number): string {
  return count === 0 ? 'nobody' : counted(count, 'player');
}
