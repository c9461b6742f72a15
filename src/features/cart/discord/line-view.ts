import type { Catalog } from '../../../catalog/catalog.ts';
import { bundle } from '../../../discord/legacy/amounts.ts';
import { grouped } from '../../../discord/legacy/text.ts';
import { emojiOf, nameOf } from '../../../discord/legacy/things.ts';
import { isTooLarge, type Line, lineTotal } from '../cart.ts';

/** One line of a cart or a receipt. `whyUnsold` stands in for a price that it does not have. */
export function lineText(catalog: Catalog, line: Line, whyUnsold = 'no longer sold'): string {
  const thing = catalog.get(line.id);
  const level = line.level === undefined ? '' : ` (level ${grouped(line.level)})`;
  const what = `${emojiOf(thing)} ${grouped(line.quantity)} × ${nameOf(thing)}`;
  if (!line.quoted) return `${what} · ${whyUnsold}; remove it to check out`;
  const total = lineTotal(line);
  const unit = `${what}${level} at ${bundle(catalog, line.quoted, 'no charge')}`;
  return line.quantity === 1 || total.isEmpty || isTooLarge(total) ? unit : `${unit} = ${bundle(catalog, total)}`;
}
