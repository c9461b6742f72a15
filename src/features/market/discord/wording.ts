import type { Catalog } from '../../../catalog/catalog.ts';
import type { MarketRules } from '../../../catalog/model.ts';
import { bundleText, quantityText } from '../../../discord/widgets/amounts.ts';
import { toNumber } from '../../../kernel/decimal.ts';
import { figure, joined, lines, smallPrint, type Text } from '../../../messages/text.ts';
import { type Dealing, type Ended, escrowOf, type Lot, totalOf, type Untold } from '../api.ts';
import { say } from '../messages.ts';

/** Unlike a bundle, it also says 0. */
export function unitsText(catalog: Catalog, id: string, units: number): Text {
  return units === 0 ? quantityText(catalog, id, 0) : bundleText(catalog, [[id, units]]);
}

export function feeText({ fee }: MarketRules): Text {
  return figure(toNumber(fee), { style: 'unit', unit: 'percent', maximumFractionDigits: 6 });
}

export function factsOfLot(catalog: Catalog, lot: Omit<Lot, 'side'>): { goods: Text; price: Text } {
  return { goods: unitsText(catalog, lot.item, lot.quantity), price: unitsText(catalog, lot.currency, lot.price) };
}

export function lotText(catalog: Catalog, lot: Lot): Text {
  return (lot.side === 'buy' ? say.buyLot : say.sellLot)(factsOfLot(catalog, lot));
}

export function factsOfDealing(
  catalog: Catalog,
  { item, currency, fills }: Dealing,
): Record<'goods' | 'paid' | 'proceeds' | 'fee', Text> {
  const { quantity, paid, fee } = totalOf(fills);
  const money = (units: number): Text => unitsText(catalog, currency, units);
  return { goods: unitsText(catalog, item, quantity), paid: money(paid), proceeds: money(paid - fee), fee: money(fee) };
}

export function dealingText(catalog: Catalog, dealing: Dealing): Text {
  const { goods, paid, proceeds, fee } = factsOfDealing(catalog, dealing);
  return dealing.side === 'buy' ? say.bought({ goods, paid }) : say.sold({ goods, proceeds, fee });
}

export function dealingSummary(catalog: Catalog, dealing: Dealing): Text {
  const { goods, paid, proceeds } = factsOfDealing(catalog, dealing);
  return dealing.side === 'buy' ? say.boughtSummary({ goods, paid }) : say.soldSummary({ goods, proceeds });
}

export function endedText(catalog: Catalog, ended: Ended): Text {
  return say[ended.why]({ order: lotText(catalog, ended), returned: bundleText(catalog, escrowOf(ended)) });
}

export function newsText({ player: { catalog }, latest, earlier }: Untold): Text {
  const told = latest.map((each) =>
    'filled' in each ? dealingText(catalog, each.filled) : endedText(catalog, each.ended),
  );
  return lines(say.news(), joined(told, '\n', 1_700), earlier > 0 && smallPrint(say.earlierNews({ count: earlier })));
}
