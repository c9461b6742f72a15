import { LIMITS } from '../../kernel/limits.ts';
import { CASES_AT_LAST_OFFER, closedAfter, type DealTable, largestPayout, sum } from '../../rules/deals/table.ts';
import type { DealEntry } from '../format.ts';
import { say } from '../messages.ts';
import type { Deal } from '../model.ts';
import type { Path } from '../problem.ts';
import { described, optionalNumber } from './parts.ts';
import type { Scope } from './scope.ts';

const DEFAULT_DIVISOR = '10';

export function compileDeal(entry: DealEntry, path: Path, scope: Scope): Deal {
  const { currency, banker: { divisor, percents } = {} } = entry;
  const isPayable = scope.thing(currency, [...path, 'currency'], 'currency') !== undefined;
  const cases = entry.cases.map((text, index) =>
    isPayable ? scope.amount(currency, text, [...path, 'cases', index]) : 0,
  );
  const about = described(entry);
  const table: DealTable = {
    id: about.id,
    name: about.name,
    currency,
    cases: cases.toSorted((a, b) => a - b),
    rounds: entry.rounds?.map(Number) ?? cases.slice(CASES_AT_LAST_OFFER).map(() => 1),
    banker: percents ? { percents } : { divisor: divisor ?? DEFAULT_DIVISOR },
  };
  if (divisor && percents) scope.report([...path, 'banker'], say.twoBankers());
  checkTable(table, path, scope);
  return { ...about, fee: scope.bundle(entry.fee, [...path, 'fee']), perDay: optionalNumber(entry.perDay), table };
}

function checkTable(table: DealTable, path: Path, { report }: Scope): void {
  const { cases, rounds, banker } = table;
  if (closedAfter(table, rounds.length) !== CASES_AT_LAST_OFFER) {
    const wanted = cases.length - CASES_AT_LAST_OFFER;
    report([...path, 'rounds'], say.wrongRounds({ opened: sum(rounds), cases: cases.length, wanted }));
  } else if ('percents' in banker && banker.percents.length < rounds.length) {
    report(
      [...path, 'banker', 'percents'],
      say.tooFewPercents({ count: banker.percents.length, rounds: rounds.length }),
    );
  } else if (largestPayout(table) > LIMITS.holding) {
    report([...path, 'banker'], say.offerTooLarge());
  }
}
