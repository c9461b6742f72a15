import type { Catalog } from '../../../catalog/catalog.ts';
import { bundleText } from '../../../discord/widgets/amounts.ts';
import { iconOf, nameOf } from '../../../discord/widgets/things.ts';
import { joined, spaced, type Text } from '../../../messages/text.ts';
import { isTooLarge, type Line, lineTotal } from '../api.ts';
import { say } from '../messages.ts';

export type WhyUnsold = 'owned' | 'pastTop' | 'gone';

/** One line of a cart or a receipt. `why` stands in for a price that it does not have. */
export function lineText(catalog: Catalog, line: Line, why: WhyUnsold = 'gone'): Text {
  const thing = catalog.get(line.id);
  const [name, { quantity, quoted }] = [nameOf(thing), line];
  if (!quoted) return joined([spaced(iconOf(thing), say.several({ quantity, name })), say.unsoldLine({ why })], ' · ');
  const total = lineTotal(line);
  const unit = { quantity, name: withLevel(name, line), price: bundleText(catalog, quoted) };
  if (total.isEmpty) return spaced(iconOf(thing), say.freeLine(unit));
  if (quantity === 1 || isTooLarge(total)) return spaced(iconOf(thing), say.pricedLine(unit));
  return spaced(iconOf(thing), say.pricedLineWithTotal({ ...unit, total: bundleText(catalog, total) }));
}

export function withLevel(name: Text, { level }: Line): Text {
  return level === undefined ? name : say.atLevel({ name, level });
}
