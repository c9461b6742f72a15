import type { CatalogDocument, ItemEntry } from '../../catalog/format.ts';
import type { Game } from '../../engine/game/game.ts';
import { dropTest } from '../reseed/api.ts';
import type { Desk } from './desk.ts';

/** What the first screen checks of a shop. */
export interface Care {
  /** It is still the catalog that the server started with. */
  readonly isUntouched: boolean;
  readonly isEmpty: boolean;
  readonly hasBoxes: boolean;
  /** Whether players are given anything to spend. */
  readonly hasIncome: boolean;
  /** The names of the items that look meant for a box, and that none drops. */
  readonly undropped: readonly string[];
  readonly roleIds: readonly string[];
}

/** For a desk with nothing pending, whose document has been checked. */
export function careOf({ firstCatalog }: Game, { document, seen }: Desk): Care {
  const shop = document as CatalogDocument;
  const { items = [], boxes = [], start, daily } = shop;
  const drops = dropTest(shop);
  // One that is for sale may be meant only for that: to be used, or kept out of boxes by its tags.
  const isForBoxes = ({ weight, price, use, tags }: ItemEntry): boolean =>
    Number(weight) !== 0 && (!price || (boxes.length > 0 && !use && !tags));
  return {
    isUntouched: seen === 1 && shop.name === firstCatalog.name,
    isEmpty: items.length + boxes.length === 0,
    hasBoxes: boxes.length > 0,
    hasIncome: Boolean(start ?? daily),
    undropped: items.filter((item) => isForBoxes(item) && !drops(item)).map(({ id, name = id }) => name),
    roleIds: [...new Set(items.flatMap(({ use }) => use?.role ?? []))],
  };
}
