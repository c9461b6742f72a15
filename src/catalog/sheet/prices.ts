import type { DecimalMark } from '../../kernel/decimal.ts';
import { fold } from '../../kernel/names.ts';
import type { AmountsEntry, CurrencyEntry, PriceEntry } from '../format.ts';
import { quoted } from '../problem.ts';
import { say } from './messages.ts';
import { CellFault, forAmounts, readNumber, writeNumber } from './numbers.ts';

// A price cell is most often one number. It can also say all that a catalog can: `175 credits or 2 gold + 1 x key`.

const EMPTY_BUNDLE = 'free';
const LONGEST_CELL = 20_000;
const FORMULA_ERROR = /^#[A-Z][A-Z/0]+[!?]?$/;
const COUNTED = /^(\S+) [x×] (\S+)$/;

export interface PriceContext {
  /** What a bare number is in. */
  readonly currency: CurrencyEntry;
  readonly findCurrency: (typed: string) => CurrencyEntry | undefined;
  readonly usualMark: DecimalMark;
}

export function readPrice(cell: string, context: PriceContext): PriceEntry | CellFault {
  if (cell.length > LONGEST_CELL) return new CellFault(say.tooLongForPrice());
  if (FORMULA_ERROR.test(cell)) return new CellFault(say.formulaError({ typed: quoted(cell) }));
  const bundles: AmountsEntry[] = [];
  for (const alternative of cell.split(/ or (?=free|\S*\d)/i)) {
    const amounts = new Map<string, string>();
    for (const term of fold(alternative) === EMPTY_BUNDLE ? [] : alternative.split(' + ')) {
      const read = readTerm(term.trim(), context);
      if (read instanceof CellFault) return read;
      if (amounts.has(read.id)) return new CellFault(say.namesTwice({ typed: quoted(cell), id: quoted(read.id) }));
      amounts.set(read.id, read.amount);
    }
    bundles.push(Object.fromEntries(amounts));
  }
  return bundles.length === 1 ? (bundles[0] as AmountsEntry) : bundles;
}

function readTerm(term: string, context: PriceContext): { id: string; amount: string } | CellFault {
  const [, count, id] = COUNTED.exec(term) ?? [];
  const { number, sign } = count && id ? { number: count, sign: id } : splitSign(term, context.currency.symbol);
  const currency = sign === '' ? context.currency : context.findCurrency(sign);
  const decimals = Number(currency?.decimals ?? 0);
  const amount = readNumber(number, forAmounts(decimals, context.usualMark), decimals);
  if (amount instanceof CellFault) return amount;
  const paidIn = id ?? currency?.id;
  if (paidIn !== undefined) return { id: paidIn, amount };
  const { name = context.currency.id, symbol } = context.currency;
  const facts = { typed: quoted(term), sign: quoted(sign), currency: name };
  return new CellFault(symbol ? say.wrongSymbol({ ...facts, symbol }) : say.wrongSign(facts));
}

/** Parts a number from the sign or name before or after it. The currency's own symbol counts as none. */
export function splitSign(term: string, symbol: string | undefined): { number: string; sign: string } {
  if (symbol && /\D/.test(symbol)) {
    if (term.startsWith(symbol)) return { number: term.slice(symbol.length).trim(), sign: '' };
    const before = term.slice(0, -symbol.length).trim();
    if (term.endsWith(symbol) && /\d$/.test(before)) return { number: before, sign: '' };
  }
  const [, prefix = '', number = term, suffix = ''] =
    /^([^\d.,(−-]*)([.,]?\d(?:[\d.,'’\s]*\d)?(?:e[+-]?\d+)?)(\D.*)?$/i.exec(term) ?? [];
  return { number, sign: `${prefix} ${suffix}`.trim() };
}

/** The one currency that a price is in, if it is that simple. */
export function soleIdOf(price: PriceEntry | undefined): string | undefined {
  const ids = [price ?? []].flat().flatMap(Object.keys);
  return ids.length === 1 ? ids[0] : undefined;
}

export function writePrice(
  price: PriceEntry | undefined,
  { currency, findCurrency }: Omit<PriceContext, 'usualMark'>,
): string {
  const alternatives = [price ?? []].flat();
  const isBare = alternatives.length === 1 && soleIdOf(price) === currency.id;
  const term = ([id, amount]: [string, string]): string => {
    if (isBare) return writeNumber(amount);
    const readsAsName = findCurrency(id)?.id === id && /^\p{L}{2}/u.test(id) && id !== currency.symbol && id !== 'or';
    return `${writeNumber(amount)} ${readsAsName ? '' : 'x '}${id}`;
  };
  return alternatives.map((bundle) => Object.entries(bundle).map(term).join(' + ') || EMPTY_BUNDLE).join(' or ');
}
