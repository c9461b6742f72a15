import type { PriceEntry } from '../../../catalog/format.ts';
import { quoted } from '../../../catalog/problem.ts';
import { parseAt } from '../../../catalog/shape.ts';
import { readTags, writeTags } from '../../../catalog/sheet/cells.ts';
import { CellFault, forAmounts, forWeights, readNumber, writeNumber } from '../../../catalog/sheet/numbers.ts';
import { timeZoneSetting } from '../../../engine/game/player.ts';
import type { DecimalMark } from '../../../kernel/decimal.ts';
import { fold } from '../../../kernel/names.ts';
import { readOdds } from '../../editing/api.ts';
import type { Desk } from '../desk.ts';
import type { Value } from '../fields.ts';
import { firstTypeOf } from '../fields.ts';
import { say } from '../messages.ts';
import { type Names, namesFor } from '../names.ts';
import { readAmounts, unknownName, writeAmounts } from './amounts.ts';
import { readInstant, writeInstant } from './instants.ts';

type Setting = Pick<Desk, 'document' | 'server' | 'decimalMark'>;

const SEPARATOR = /\s*(?:[;\n]|,(?!\d))\s*/;
const ROW = /^(.*?)[\s:=]+(-?[\d.,]+)\s*%?$/;
/** For a bundle that can also be turned off. */
const OFF = 'no';

/** A stored value as an input holds it. `readValue` gives the value back. */
export function writeValue(
  field: Value,
  value: unknown,
  { document, server, decimalMark: mark = '.' }: Setting,
): string {
  if (value === undefined) return '';
  const names = namesFor(document, field);
  switch (field.kind) {
    case 'amounts':
      return value === false ? OFF : writeAmounts(value as PriceEntry, names, mark);
    case 'instant':
      return writeInstant(value as string, timeZoneSetting.read(server.settings));
    case 'number':
      return writeNumber(value as string, mark);
    case 'words':
      return writeTags(value as string[]);
    case 'numbers':
      return (value as string[]).map((each) => writeNumber(each, mark)).join(', ');
    case 'references':
      return (value as string[]).map(names.typedFor).join(', ');
    case 'table':
      return Object.entries(value as Record<string, string>)
        .map(([key, number]) => `${names.typedFor(key)} ${writeNumber(number, mark)}`)
        .join('\n');
    default:
      return String(value);
  }
}

/** `undefined` for an empty input. */
export function readValue(field: Value, typed: string, setting: Setting): unknown {
  const text = typed.trim();
  if (text === '') return field.isRequired ? new CellFault(say.required()) : undefined;
  const read = interpret(field, text, setting);
  if (read instanceof CellFault) return read;
  const { value, problems } = parseAt(field.schema, read);
  return problems[0] ? new CellFault(field.kind === 'instant' ? say.notDate() : problems[0].message) : value;
}

function interpret(field: Value, text: string, { document, server, decimalMark: mark = '.' }: Setting): unknown {
  const names = namesFor(document, field);
  const parts = text.split(SEPARATOR).filter(Boolean);
  switch (field.kind) {
    case 'flag':
      return text === 'true';
    case 'amounts': {
      if (fold(text) === OFF && field.schema.safeParse(false).success) return false;
      const amounts = readAmounts(text, names, mark);
      return Array.isArray(amounts) && !field.schema.safeParse([{}]).success
        ? new CellFault(say.noAlternatives())
        : amounts;
    }
    case 'instant':
      return readInstant(text, timeZoneSetting.read(server.settings));
    case 'number':
      return numberIn(text, mark, firstTypeOf(field.schema) === 'integer');
    case 'reference':
      return idIn(text, names);
    case 'words':
      return readTags(text.replaceAll('\n', ','));
    case 'numbers':
      return allOrFault(parts.map((part) => numberIn(part, mark)));
    case 'references':
      return allOrFault(parts.map((part) => idIn(part, names)));
    case 'table':
      return field.key === 'odds'
        ? readOdds(text.replaceAll('\n', ';'), names.entries, mark)
        : tableIn(parts, names, mark);
    default:
      return text;
  }
}

function allOrFault<T>(read: readonly (T | CellFault)[]): T[] | CellFault {
  return read.find((each) => each instanceof CellFault) ?? (read as T[]);
}

function numberIn(text: string, mark: DecimalMark, isWhole = false): string | CellFault {
  const read = readNumber(text.replace(/^-|\s*%$/g, ''), isWhole ? forAmounts(0, mark) : forWeights(mark));
  return typeof read === 'string' && text.startsWith('-') ? `-${read}` : read;
}

function idIn(text: string, names: Names): string | CellFault {
  return names.isOpen ? text : (names.find(text)?.id ?? unknownName(text, names));
}

function tableIn(rows: readonly string[], names: Names, mark: DecimalMark): Record<string, string> | CellFault {
  const table = new Map<string, string>();
  for (const row of rows) {
    const [, name, number] = ROW.exec(row) ?? [];
    if (!name || !number) return new CellFault(say.notRow({ typed: quoted(row) }));
    const read = allOrFault([idIn(name, names), numberIn(number, mark)]);
    if (read instanceof CellFault) return read;
    const [key, value] = read as [string, string];
    if (table.has(key)) return new CellFault(say.namedTwice({ typed: quoted(name) }));
    table.set(key, value);
  }
  return Object.fromEntries(table);
}
