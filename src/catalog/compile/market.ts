import { DAY_MS } from '../../kernel/calendar.ts';
import type { Decimal } from '../../kernel/decimal.ts';
import type { CatalogDocument } from '../format.ts';
import { say } from '../messages.ts';
import type { MarketRules } from '../model.ts';
import { quoted } from '../problem.ts';
import { decimalOr } from './parts.ts';
import type { Scope } from './scope.ts';

const DEFAULT_FEE_PERCENT: Decimal = { digits: 5n, places: 0 };

export function compileMarket({ market, currencies }: CatalogDocument, scope: Scope): MarketRules | undefined {
  if (!market) return undefined;
  const { currency, fee, days = 7 } = market;
  scope.thing(currency, ['market', 'currency'], 'currency');
  if (currencies.some(({ id, tradable }) => id === currency && tradable === false)) {
    scope.report(['market', 'currency'], say.untradableMarketCurrency({ id: quoted(currency) }));
  }
  return { currency, fee: decimalOr(fee, DEFAULT_FEE_PERCENT), lifeMs: Math.ceil(Number(days) * DAY_MS) };
}
