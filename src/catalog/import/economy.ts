import { amountText } from '../../kernel/amount.ts';
import { toNumber } from '../../kernel/decimal.ts';
import { compileDefinitions } from '../compile/definitions.ts';
import { largestDiscountIn } from '../economy/profit.ts';
import { expectedResale } from '../economy/resale.ts';
import type { AmountsEntry, BoxEntry, CatalogDocument, CurrencyEntry, ItemEntry } from '../format.ts';
import type { Definitions } from '../model.ts';
import type { Boxed } from './boxes.ts';
import { chancesAmong, drawsAmong } from './odds.ts';

/** In whole coins, where nothing in the shop suggests another price. */
const USUAL_PRICE = 100;
/** The share of a box's price that selling all that it drops is meant to bring back, and the most that it may. */
const PAYBACK = { meant: 0.4, most: 0.7 };
/** In boxes. */
const [START, DAILY] = [5, 3];

/** What the shop's prices are measured against, in smallest units of its first currency. */
export class Scale {
  readonly #currency: CurrencyEntry;
  readonly #boxPrice: number;
  /** By rarity, the least that an item sells for. A new item at that value makes no box richer. */
  readonly #leastSell = new Map<string, number>();

  constructor(base: CatalogDocument, added: readonly ItemEntry[]) {
    this.#currency = base.currencies[0] as CurrencyEntry;
    const { id, decimals = 0 } = this.#currency;
    const unit = 10 ** Number(decimals);
    const { items, boxes } = compileDefinitions(base);
    for (const { rarity, sell } of items) {
      this.#leastSell.set(
        rarity.id,
        Math.min(sell?.get(id) ?? 0, this.#leastSell.get(rarity.id) ?? Number.POSITIVE_INFINITY),
      );
    }
    const ofBoxes = median(boxes.map(({ prices }) => prices[0]?.cost.get(id) ?? 0));
    const ofItems = median(added.map(({ price }) => Number([price].flat()[0]?.[id] ?? 0) * unit));
    this.#boxPrice = ofBoxes ?? (ofItems ? roundedUp(ofItems * drawsAmong(added)) : USUAL_PRICE * unit);
  }

  /** Each rarity brings back an equal part of a box's price, so an item is worth as much as it is rare. */
  sellValues({ items = [], rarities }: CatalogDocument): Map<string, AmountsEntry> {
    const chances = [...chancesAmong(items, rarities)];
    const part = (this.#boxPrice * PAYBACK.meant) / drawsAmong(items) / chances.length;
    let below = 0;
    return new Map(
      chances.map(([id, chance], rank) => {
        const above = chances
          .slice(rank + 1)
          .map(([rarer]) => this.#leastSell.get(rarer))
          .find(Boolean);
        const worth = Math.max(Number((part / chance).toPrecision(2)), below + 1);
        below =
          this.#leastSell.get(id) || Math.max(1, Math.floor(Math.min(worth, (above ?? Number.POSITIVE_INFINITY) / 2)));
        return [id, this.#written(below)];
      }),
    );
  }

  safeSell({ rarity }: ItemEntry): AmountsEntry {
    return this.#written(this.#leastSell.get(rarity) ?? 0);
  }

  /** Prices each box well above what its contents sell for, even to a player with the shop's best discount. */
  priced({ document, unpriced }: Boxed): CatalogDocument {
    if (unpriced.size === 0) return document;
    const definitions = compileDefinitions(document);
    const paidShare = 1 - toNumber(largestDiscountIn(definitions)) / 100;
    const boxes = document.boxes?.map((box) =>
      unpriced.has(box.id) ? this.#pricedBox(box, definitions, paidShare) : box,
    );
    return { ...document, boxes };
  }

  /** A kit and a daily that each pay for a few boxes. */
  allowances({ boxes = [] }: CatalogDocument): Pick<CatalogDocument, 'start' | 'daily'> {
    const { id, decimals = 0 } = this.#currency;
    const price =
      median(boxes.map((box) => Math.round(Number([box.price].flat()[0]?.[id]) * 10 ** Number(decimals)))) ?? 0;
    return {
      start: { ...this.#written(price * START), ...(boxes[0] && { [boxes[0].id]: '1' }) },
      daily: this.#written(price * DAILY),
    };
  }

  #pricedBox(box: BoxEntry, definitions: Definitions, paidShare: number): BoxEntry {
    const resale = expectedResale(definitions).get(box.id) ?? new Map<string, number>();
    const now = definitions.boxes.find(({ id }) => id === box.id)?.prices[0]?.cost;
    const usual = (id: string): number => (now ? now.get(id) : id === this.#currency.id ? this.#boxPrice : 0);
    const least = (id: string): number => (resale.get(id) ?? 0) / PAYBACK.most / paidShare;
    if (now && definitions.currencies.every(({ id }) => usual(id) >= least(id))) return box;
    const amounts = definitions.currencies.flatMap(({ id, decimals }) => {
      const units = usual(id) >= least(id) ? usual(id) : roundedUp(least(id));
      return units > 0 ? [[id, amountText(units, decimals)]] : [];
    });
    return { ...box, price: Object.fromEntries(amounts) };
  }

  #written(units: number): AmountsEntry {
    return { [this.#currency.id]: amountText(units, Number(this.#currency.decimals ?? 0)) };
  }
}

/** Of those above 0. */
function median(amounts: readonly number[]): number | undefined {
  const sorted = amounts.filter((amount) => amount > 0).sort((a, b) => a - b);
  return sorted[Math.floor((sorted.length - 1) / 2)];
}

/** To a figure that looks like a price: 137 is 150. */
function roundedUp(units: number): number {
  const step = Math.max(1, 10 ** Math.floor(Math.log10(units)) / 2);
  return Math.ceil(units / step) * step;
}
