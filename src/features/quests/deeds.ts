import type { Catalog } from '../../catalog/catalog.ts';
import type { Deed, Quest } from '../../catalog/model.ts';
import type { Operation } from '../../engine/ledger/operation.ts';
import type { BundleEntry } from '../../kernel/bundle.ts';
import { checkoutOperation, goodsOf } from '../cart/api.ts';
import { craftOperation } from '../crafting/api.ts';
import { dealEndOperation } from '../deal/api.ts';
import { boxesOf, dropsOf, openingOperation } from '../opening/api.ts';
import { saleOperation } from '../selling/api.ts';
import { spawnOperation } from '../spawns/api.ts';
import { topUpOperation } from '../topup/api.ts';
import { tradeOperation } from '../trade/api.ts';
import { dailyOperation } from '../wallet/api.ts';

type Counter = (operation: Operation, of: Quest['of'], catalog: Catalog) => number;

const COUNTERS: Readonly<Record<Deed, Counter>> = {
  open: (operation, of, catalog) =>
    openingOperation.matches(operation) ? countAmong(boxesOf(operation.outcome), of, catalog) : 0,
  draw: (operation, of, catalog) =>
    openingOperation.matches(operation) ? countAmong(dropsOf(operation.outcome), of, catalog) : 0,
  buy(operation, of, catalog) {
    if (of?.kind === 'pack') return Number(topUpOperation.matches(operation) && operation.outcome.pack === of.id);
    return checkoutOperation.matches(operation) ? countAmong(goodsOf(operation.outcome.lines), of, catalog) : 0;
  },
  sell: (operation, of, catalog) =>
    saleOperation.matches(operation) ? countAmong(operation.outcome.sold, of, catalog) : 0,
  craft: (operation, of, catalog) =>
    craftOperation.matches(operation)
      ? countAmong([[operation.outcome.item, operation.outcome.quantity]], of, catalog)
      : 0,
  deal: (operation, of) => Number(dealEndOperation.matches(operation) && (!of || operation.outcome.table.id === of.id)),
  trade: (operation, of, catalog) =>
    tradeOperation.matches(operation) ? onceFor([...operation.outcome.gave, ...operation.outcome.got], of, catalog) : 0,
  daily: (operation) => Number(dailyOperation.matches(operation)),
  claim: (operation, of, catalog) =>
    spawnOperation.matches(operation)
      ? onceFor([[operation.outcome.box, 1], ...operation.outcome.amounts], of, catalog)
      : 0,
};

/** How far an operation takes a quest. */
export function stepsIn(operation: Operation, { deed, of }: Quest, catalog: Catalog): number {
  return COUNTERS[deed](operation, of, catalog);
}

/** Any sum of a currency counts as one thing. */
function countAmong(amounts: Iterable<BundleEntry>, of: Quest['of'], catalog: Catalog): number {
  let count = 0;
  for (const [id, amount] of amounts) {
    const thing = catalog.get(id);
    if (!of || of.id === (of.kind === 'rarity' ? thing.rarity?.id : id))
      count += thing.kind === 'currency' ? 1 : amount;
  }
  return count;
}

function onceFor(amounts: Iterable<BundleEntry>, of: Quest['of'], catalog: Catalog): number {
  return Number(!of || countAmong(amounts, of, catalog) > 0);
}
