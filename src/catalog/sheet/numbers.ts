import type { DecimalMark } from '../../kernel/decimal.ts';
import type { Text } from '../../messages/text.ts';
import { plainNumber } from '../fields.ts';
import { quoted } from '../problem.ts';
import { say } from './messages.ts';

/** Why a cell cannot be read. Not an `Error`: a sheet may have 50,000, and none needs a stack. */
export class CellFault {
  readonly message: Text;

  constructor(message: Text) {
    this.message = message;
  }
}

/** Says whether the mark in a number such as `1,200` is known to group thousands or to start decimals. */
export type Disambiguation = (mark: string, lastDigits: string) => 'thousands' | 'decimals' | undefined;

const TWO_WAYS = /^([1-9]\d{0,2})([.,])(\d{3})$/;
const UNGROUPED = /^(\d*)(?:[.,](\d+))?$/;
/** In threes, or in twos before the last three as in India. */
const GROUPED = /^([1-9]\d{0,2}([.,'’\s])(?:\d{2,3}\2)*\d{3})(?:(?!\2)[.,](\d+))?$/;

/** A number as a spreadsheet in any country shows it, to the form that a catalog uses. */
export function readNumber(
  typed: string,
  settle: Disambiguation,
  mostDecimals = Number.POSITIVE_INFINITY,
): string | CellFault {
  const text = typed.normalize('NFKC');
  const [, head, mark, tail] = TWO_WAYS.exec(text) ?? [];
  if (head && mark && tail) {
    const reading = settle(mark, tail);
    if (reading) return reading === 'thousands' ? head + tail : `${head}.${tail}`;
    const small = tail.endsWith('0') ? tail.slice(0, 2) : `${tail}0`;
    const fits = tail.replace(/0+$/, '').length <= mostDecimals;
    const doubt = { typed: quoted(typed), mark: quoted(mark), large: head + tail };
    return new CellFault(
      fits ? say.ambiguous({ ...doubt, small: head + mark + small }) : say.ambiguousAndTooPrecise(doubt),
    );
  }
  const [, shown, exponent] = /^\d[.,](\d+)e\+(\d+)$/i.exec(text) ?? [];
  if (shown && shown.length < Number(exponent)) return new CellFault(say.rounded({ typed: quoted(typed) }));
  if (/^[\d.,]+e[+-]?\d+$/i.test(text)) return plainNumber(text.replace(',', '.'));
  const grouped = GROUPED.exec(text);
  const [, whole, fraction] = grouped
    ? [text, grouped[1]?.replace(/\D/g, ''), grouped[3]]
    : (UNGROUPED.exec(text) ?? []);
  if (!whole && !fraction) return new CellFault(say.notANumber({ typed: quoted(typed) }));
  return fraction ? `${whole || 0}.${fraction}` : (whole as string);
}

/** Where there are no decimals, the mark groups thousands, unless it is this sheet's usual decimal mark. */
export function forAmounts(decimals: number, usualMark: DecimalMark): Disambiguation {
  return (mark) => (decimals === 0 && mark !== usualMark ? 'thousands' : undefined);
}

/** A spreadsheet writes the weight 1.125 just so, but it never pads 1.2 to 1.200. */
export function forWeights(usualMark: DecimalMark): Disambiguation {
  return (mark, lastDigits) => (mark === usualMark && !lastDigits.endsWith('0') ? 'decimals' : undefined);
}

/** Adds a zero to a number that could be read two ways. */
export function writeNumber(text: string, mark: DecimalMark = '.'): string {
  return (TWO_WAYS.test(text) ? `${text}0` : text).replace('.', mark);
}
