import { bundleText } from '../../../catalog/amounts/text.ts';
import type { Catalog } from '../../../catalog/catalog.ts';
import type { OptionalText, Text } from '../../../messages/text.ts';
import { say } from '../messages.ts';
import type { Comparison } from './comparison.ts';

/** It is easy to expect that everyone starts afresh in another shop. They keep all that they own. */
export function carryOverWarnings({ before, after }: Comparison): Text[] {
  if (!before) return [];
  return [
    missedKit(before, after),
    ...changedMoney(before, after),
    fewerSlots(before, after),
    closedMarket(before, after),
  ].filter((warning): warning is Text => Boolean(warning));
}

function missedKit(before: Catalog, after: Catalog): OptionalText {
  const newMoney = after.current.start.filter(
    (id) => after.get(id).kind === 'currency' && before.current.start.get(id) === 0,
  );
  return !newMoney.isEmpty && say.missedKit({ money: bundleText(after, newMoney) });
}

function changedMoney(before: Catalog, after: Catalog): OptionalText[] {
  const isAnotherShop = before.current.name !== after.current.name && retiresMostItems(before, after);
  return after.current.currencies.map(({ id, name }) => {
    const was = before.find(id)?.name;
    return was !== undefined && (was !== name || isAnotherShop) && say.changedMoney({ id, was, name });
  });
}

function fewerSlots(before: Catalog, after: Catalog): OptionalText {
  const { slots } = after.current;
  if (slots === undefined) return undefined;
  const isTighter = slots < (before.current.slots ?? Number.POSITIVE_INFINITY) || retiresMostItems(before, after);
  return isTighter && say.fewerSlots({ slots });
}

function closedMarket({ current: { market } }: Catalog, after: Catalog): OptionalText {
  return market && market.currency !== after.current.market?.currency && say.closedMarket();
}

/** Two shops may share an id or two by chance. */
function retiresMostItems({ current: { items } }: Catalog, after: Catalog): boolean {
  return items.filter(({ id }) => !after.find(id)).length > items.length / 2;
}
