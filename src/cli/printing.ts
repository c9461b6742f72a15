import { ENGLISH } from '../messages/locale.ts';
import { figure } from '../messages/text.ts';

/** Figures aligned right, then a name, which comes last because its width on a terminal is anyone's guess. */
export function printColumns(rows: readonly (readonly string[])[]): void {
  const widths = (rows[0] ?? [])
    .slice(0, -1)
    .map((_cell, column) => rows.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0));
  console.log(rows.map((row) => row.map((cell, column) => cell.padStart(widths[column] ?? 0)).join('  ')).join('\n'));
}

// The command line speaks English alone.

export function grouped(count: number): string {
  return ENGLISH.plain(figure(count));
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${grouped(count)} ${count === 1 ? one : many}`;
}
