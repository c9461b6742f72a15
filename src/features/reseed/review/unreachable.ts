import type { CatalogDocument, ItemEntry } from '../../../catalog/format.ts';
import { allOf, type Text } from '../../../messages/text.ts';
import { say } from '../messages.ts';

/** `undropped` are the new items that no box gives. One with a weight of 0 is taken to be meant so. */
export function unreachableWarnings(
  { boxes = [] }: CatalogDocument,
  undropped: readonly ItemEntry[],
  isEdit: boolean,
): Text[] {
  const names = undropped.filter(({ weight }) => Number(weight) !== 0).map(({ id, name = id }) => name);
  if (names.length === 0 || boxes.length === 0) return [];
  const facts = { count: names.length, items: allOf(names, 200) };
  return [isEdit ? say.nothingDropsEdited(facts) : say.nothingDrops(facts)];
}
