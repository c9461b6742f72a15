import { isDeepStrictEqual } from 'node:util';
import type { CurrencyEntry, PriceEntry } from '../../../catalog/format.ts';
import { quoted, suggestionFor, withSuggestion } from '../../../catalog/problem.ts';
import { CellFault } from '../../../catalog/sheet/numbers.ts';
import { readPrice, writePrice } from '../../../catalog/sheet/prices.ts';
import type { DecimalMark } from '../../../kernel/decimal.ts';
import { say } from '../messages.ts';
import type { Names } from '../names.ts';

// Prices and bundles are typed as in a sheet, and anything that a player can hold may go by its name.

export function readAmounts(text: string, names: Names, usualMark: DecimalMark): PriceEntry | CellFault {
  const [currency = { id: '' }] = names.entries;
  const unknown: string[] = [];
  const findCurrency = (typed: string): CurrencyEntry | undefined => {
    const found = names.find(typed) ?? names.entries.find((each: CurrencyEntry) => each.symbol === typed);
    if (!found) unknown.push(typed);
    return found;
  };
  const withIds = text.replace(/(?<=\d [x×] )\S+(?= \+ | or |$)/g, (typed) => names.find(typed)?.id ?? typed);
  const read = readPrice(withIds.replace(/(?<=\d) [x×] (?=\S+ (?!\+ |or ))/g, ' '), {
    currency,
    findCurrency,
    usualMark,
  });
  return read instanceof CellFault && unknown[0] ? unknownName(unknown[0], names) : read;
}

export function unknownName(typed: string, { entries }: Names): CellFault {
  const meant = suggestionFor(
    typed,
    entries.map(({ id, name = id }) => name),
  );
  return new CellFault(withSuggestion(say.unknownName({ typed: quoted(typed) }), meant));
}

export function writeAmounts(price: PriceEntry, names: Names, mark: DecimalMark): string {
  const bundles = [price]
    .flat()
    .map((bundle) => Object.entries(bundle).map(([id, amount]) => `${amount.replace('.', mark)} ${names.nameOf(id)}`));
  const named = bundles.map((terms) => terms.join(' + ')).join(' or ');
  const [currency = { id: '' }] = names.entries;
  return isDeepStrictEqual(readAmounts(named, names, mark), price)
    ? named
    : writePrice(price, { currency, findCurrency: names.find });
}
